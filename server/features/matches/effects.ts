import { isSlow, raceOf, type Match } from '../../../shared/match/match.ts';

/** More than a move: the match has started, ended, been offered again or changed hands. */
export function isMilestone(match: Match, before: Match): boolean {
  return before.status !== match.status || before.rematch !== match.rematch || hasChangedHands(match, before);
}

export const isInLiveRace = (match: Match): boolean => typeof raceOf(match)?.endsAt === 'number';

/** In slow play the opponent must be told, and a live race shows who is close. No other move has effects, which keeps it cheap. */
export function isMoveWithEffects(match: Match, before: Match): boolean {
  return match.logLength !== before.logLength && (isSlow(match) || isInLiveRace(match));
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
