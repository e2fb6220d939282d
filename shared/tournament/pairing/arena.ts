import type { Ledger } from '../ledger.ts';
import type { Matchup } from '../tournament.ts';
import { cheapestPairs } from './matching.ts';
import { shouldSwap, type Openings } from './openers.ts';

/** An arena is looked at this often. */
export const ARENA_POLL_MS = 500;
/** Time to see the result of one match before the next. */
export const REST_MS = 2000;
/** With the next look, that makes 15 s at most. */
const AVOID_MS = 14_000;
const GROUP = 32;

export interface ArenaEntrant {
  id: string;
  points: number;
  waitedMs: number;
  /** The last opponent, while they are to be avoided. */
  avoids: string | null;
  openings: Openings;
}

/** Who may be paired now, of the active entrants who are connected. */
export function arenaField({ idle, present, latest, scores }: Ledger, now: number): ArenaEntrant[] {
  return [...idle.keys()].flatMap((id) => {
    const last = latest.get(id);
    // Match time steps back after an outage.
    const waitedMs = last?.result ? Math.abs(now - last.result.at) : AVOID_MS;
    if (waitedMs < REST_MS) return [];
    const avoids =
      present.size > 2 && waitedMs < AVOID_MS ? last?.entrants.find((each) => each !== id) : null;
    return {
      id,
      waitedMs,
      avoids: avoids ?? null,
      points: scores.pointsOf(id),
      openings: scores.openingsOf(id),
    };
  });
}

/** If one must be left over, it is one who has only just come free. */
const waitBonus = ({ waitedMs }: ArenaEntrant): number => Math.floor(waitedMs / 1000) * 1000;

function pairingCost(left: ArenaEntrant, right: ArenaEntrant): number | null {
  if (left.avoids === right.id && right.avoids === left.id) return null;
  return (left.points - right.points) ** 2 - waitBonus(left) - waitBonus(right);
}

export function pairArena(entrants: readonly ArenaEntrant[]): Matchup[] {
  const waiting = [...entrants].sort(
    (left, right) => right.points - left.points || (left.id < right.id ? -1 : 1),
  );
  const matchups: Matchup[] = [];
  let leftOver: ArenaEntrant[] = [];
  while (waiting.length > 0) {
    const group = [...leftOver, ...waiting.splice(0, GROUP)];
    const pairs = cheapestPairs(group, pairingCost);
    leftOver = group.filter((each) => !pairs.some((pair) => pair.includes(each)));
    for (const [left, right] of pairs)
      matchups.push({
        entrants: shouldSwap(left.openings, right.openings) ? [right.id, left.id] : [left.id, right.id],
      });
  }
  return matchups;
}
