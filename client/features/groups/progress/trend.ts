import type { EventResults } from '../../../../shared/protocol/groups.ts';

/** A member's latest races are compared with as many before them: at least and at most this many on each side. */
const [FEWEST, MOST] = [2, 3];
export const RACES_NEEDED = 2 * FEWEST;
/** Less than this is within one lucky guess. */
const TRIES_GAINED = 1;

export interface Trend {
  /** Mean tries for a solved secret. `null` if none was solved. */
  before: number | null;
  now: number | null;
  isImproving: boolean;
}

interface Race {
  tried: number;
  solved: number;
  tries: number;
}

function sum(races: readonly Race[]): { share: number; mean: number | null } {
  const total = (key: keyof Race): number => races.reduce((all, race) => all + race[key], 0);
  const solved = total('solved');
  return { share: solved / total('tried'), mean: solved > 0 ? total('tries') / solved : null };
}

/**
 * Compares a member with their own past, or gives `null` if too little is known. `events` has the latest first. Only
 * races count, since a duel ends when the opponent solves it, and only those under the rules of their latest. Solving
 * a smaller share of the secrets is no improvement, though it leaves only the easy ones in the mean.
 */
export function trendOf(member: string, events: readonly EventResults[]): Trend | null {
  const played = events.flatMap(({ format, game, preset, results }) => {
    const own = results.find((result) => result.member === member);
    if (format !== 'race' || preset === null || !own?.tried) return [];
    const solved = own.solved ?? 0;
    return { rules: `${game} ${preset}`, tried: own.tried, solved, tries: solved * (own.meanTries ?? 0) };
  });
  const races = played.filter(({ rules }) => rules === played[0]?.rules);
  const count = Math.min(MOST, Math.floor(races.length / 2));
  if (count < FEWEST) return null;
  const [now, before] = [sum(races.slice(0, count)), sum(races.slice(count, 2 * count))];
  // Means such as 13/3 and 10/3 differ by a hair under 1.
  const isImproving =
    now.mean !== null &&
    now.share >= before.share &&
    (before.mean === null || before.mean - now.mean > TRIES_GAINED - 1e-9);
  return { before: before.mean, now: now.mean, isImproving };
}
