import { isSlow, type Match } from '../../../shared/match/match.ts';

export function hasEffects(before: Match, after: Match): boolean {
  return (
    before.status !== after.status ||
    before.rematch !== after.rematch ||
    hasChangedHands(after, before) ||
    isSlowMove(after, before)
  );
}

/** Its opponent is not likely to be looking. A live move has no effects, which keeps it cheap. */
function isSlowMove(match: Match, before: Match): boolean {
  return isSlow(match) && match.logLength !== before.logLength;
}

/** Whether a seat has gone from one player to another. */
export function hasChangedHands(match: Match, before: Match | null): boolean {
  if (!before || before.seats === match.seats) return false;
  return before.seats.some((occupant, seat) => occupant !== null && occupant.id !== match.seats[seat]?.id);
}

export function hasJustStarted(match: Match, before: Match | null): boolean {
  return match.startedAt !== null && (before?.startedAt ?? null) === null;
}

export function hasJustEnded(match: Match, before: Match | null): boolean {
  return match.status === 'over' && before?.status !== 'over';
}
