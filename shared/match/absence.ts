import type { Outcome } from '../games/outcome.ts';
import { otherSeat, withSeat, type Seat } from '../seat.ts';
import { isSlow, revised, type Match } from './match.ts';
import { ORIGIN_POLICIES } from './origins.ts';

/** The ways to lose by not being there. */
const LOST_BY_ABSENCE = ['abandoned', 'timeout', 'crash'];

/** In slow play, leaving is the point. In a tournament, the others must not wait for a replay. */
export function excusesAbsence(match: Match): boolean {
  return !match.settings.solo && !isSlow(match) && !ORIGIN_POLICIES[match.origin.kind].isBinding;
}

/** Whether the loser left while the match did not count yet, and never saw that it had begun. */
export function isExcused(match: Match, { winner, reason }: Outcome): boolean {
  return winner !== null && match.absent[otherSeat(winner)] && LOST_BY_ABSENCE.includes(reason);
}

export function setAbsent(match: Match, seat: Seat, isAbsent: boolean): Match {
  if (match.status !== 'playing' || match.absent[seat] === isAbsent) return match;
  if (isAbsent && !excusesAbsence(match)) return match;
  return revised(match, { absent: withSeat(match.absent, seat, isAbsent) });
}
