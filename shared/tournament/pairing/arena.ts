import { talliesOf } from '../standings.ts';
import { latestBoards, type Entrant, type Pairing, type Tournament } from '../tournament.ts';
import { cheapestPairs } from './matching.ts';
import { NO_OPENINGS, openingsOf, shouldSwap, type Openings } from './openers.ts';

/** An arena is looked at this often. */
export const ARENA_POLL_MS = 500;
/** Time to see the result of one match before the next. */
const REST_MS = 2000;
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
export function arenaField(tournament: Tournament, present: readonly Entrant[], now: number): ArenaEntrant[] {
  const latest = latestBoards(tournament);
  const free = present.flatMap(({ id }) => {
    const board = latest.get(id);
    // Match time steps back after an outage.
    const waitedMs = board ? board.result && Math.abs(now - board.result.at) : AVOID_MS;
    if (waitedMs === null || waitedMs < REST_MS) return [];
    const avoids =
      present.length > 2 && waitedMs < AVOID_MS ? board?.entrants.find((each) => each !== id) : null;
    return [{ id, waitedMs, avoids: avoids ?? null }];
  });
  if (free.length < 2) return [];
  const tallies = talliesOf(tournament);
  const openings = openingsOf(tournament.rounds);
  return free.map((each) => ({
    ...each,
    points: tallies.get(each.id)?.points ?? 0,
    openings: openings.get(each.id) ?? NO_OPENINGS,
  }));
}

/** If one must be left over, it is one who has only just come free. */
const waitBonus = ({ waitedMs }: ArenaEntrant): number => Math.floor(waitedMs / 1000) * 1000;

function boardCost(left: ArenaEntrant, right: ArenaEntrant): number | null {
  if (left.avoids === right.id && right.avoids === left.id) return null;
  return (left.points - right.points) ** 2 - waitBonus(left) - waitBonus(right);
}

export function pairArena(entrants: readonly ArenaEntrant[]): Pairing[] {
  const waiting = [...entrants].sort(
    (left, right) => right.points - left.points || (left.id < right.id ? -1 : 1),
  );
  const pairings: Pairing[] = [];
  let leftOver: ArenaEntrant[] = [];
  while (waiting.length > 0) {
    const group = [...leftOver, ...waiting.splice(0, GROUP)];
    const pairs = cheapestPairs(group, boardCost);
    leftOver = group.filter((each) => !pairs.some((pair) => pair.includes(each)));
    for (const [left, right] of pairs)
      pairings.push({
        entrants: shouldSwap(left.openings, right.openings) ? [right.id, left.id] : [left.id, right.id],
      });
  }
  return pairings;
}
