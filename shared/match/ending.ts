import type { Outcome } from '../games/outcome.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { otherSeat, type Seat } from '../seat.ts';
import { isExcused } from './absence.ts';
import { chargeClocks } from './clocks.ts';
import { botSeatOf, isInOpening, isSlow, isToAct, revised, seatsOf, type Match } from './match.ts';
import { ORIGIN_POLICIES } from './origins.ts';

/** Long enough for a phone to change networks, short enough that the winner does not give up. */
export const ABSENCE_LIMIT_MS = 45_000;

export const ABORTED: Outcome = { winner: null, reason: 'aborted' };
export const TIME_UP: Outcome = { winner: null, reason: 'timeout' };
export const MATCH_OVER = refuse('match_over', 'The match is over.');

export function wasAborted(match: Match): boolean {
  return match.result?.reason === ABORTED.reason;
}

/** A duel that is broken off before its opening ends is aborted. */
export function endMatch(match: Match, outcome: Outcome, now: number): Match {
  return revised(match, {
    ...chargeClocks(match, now),
    status: 'over',
    version: match.version + 1,
    result: match.status === 'waiting' || isInOpening(match) || isExcused(match, outcome) ? ABORTED : outcome,
    draw: { offer: null, made: match.draw.made },
    nextTick: null,
    halted: null,
  });
}

/** Ends a match with a result that was not played for, in its opening too. No rating changes. */
export function imposeResult(match: Match, outcome: Outcome, now: number): Match {
  return revised(endMatch(match, outcome, now), { result: outcome, rated: false });
}

export function isForfeitable(match: Match): boolean {
  return isInOpening(match) && ORIGIN_POLICIES[match.origin.kind].forfeits === true;
}

/** If both seats are at fault, there is no winner. */
export function forfeit(match: Match, isAtFault: (seat: Seat) => boolean, now: number): Match {
  const winner = seatsOf(match).find((seat) => !isAtFault(seat)) ?? null;
  return imposeResult(match, { winner, reason: 'forfeit' }, now);
}

/** Ends the match if its game has been decided. */
export function judge(match: Match, now: number): Match {
  const timed =
    match.settings.clock !== null && !isSlow(match) && !match.seats[0]?.bot && !match.seats[1]?.bot;
  const outcome = match.game.rules.outcome(match.state, timed ? match.spentMs : null);
  if (!outcome) return match;
  // A game from outside may be won before the other seat has had a move.
  return (isInOpening(match) ? imposeResult : endMatch)(match, outcome, now);
}

function wasEndedBy(match: Match, seat: Seat, request: 'resign' | 'claim'): boolean {
  return match.endedBy?.seat === seat && match.endedBy.request === request;
}

export function resign(match: Match, seat: Seat, now: number): Decision<Match> {
  if (match.status === 'over') return wasEndedBy(match, seat, 'resign') ? accept(match) : MATCH_OVER;
  const winner = match.settings.solo ? null : otherSeat(seat);
  const ended = isForfeitable(match)
    ? forfeit(match, (each) => each === seat, now)
    : endMatch(match, { winner, reason: 'resigned' }, now);
  return accept(revised(ended, { endedBy: { seat, request: 'resign' } }));
}

/** For a player who wants out only while it costs nothing. The opponent may have acted since they decided. */
export function abort(match: Match, seat: Seat, now: number): Decision<Match> {
  if (ORIGIN_POLICIES[match.origin.kind].isBinding)
    return refuse('forbidden', 'This kind of match cannot be aborted.');
  if (wasAborted(match)) return accept(match);
  if (match.status === 'waiting' || isInOpening(match)) return resign(match, seat, now);
  return refuse('illegal_move', 'Only a duel that is waiting, or in its opening, can be aborted.', {
    reason: 'past_opening',
  });
}

/** Whether a player who stays away can lose the match by a claim. */
export function isClaimable(match: Match): boolean {
  if (match.settings.solo || match.game.realTime || botSeatOf(match) !== null) return false;
  return !isSlow(match) && !ORIGIN_POLICIES[match.origin.kind].isBinding;
}

/** `awaySince` is when the opponent's last connection dropped, or `null` while they have one. */
export function claimInMs(match: Match, seat: Seat, awaySince: number | null, now: number): number | null {
  if (awaySince === null || !isClaimable(match) || isInOpening(match)) return null;
  if (isToAct(match, seat) || !isToAct(match, otherSeat(seat))) return null;
  return Math.max(0, awaySince + ABSENCE_LIMIT_MS - now);
}

export function claim(match: Match, seat: Seat, awaySince: number | null, now: number): Decision<Match> {
  if (ORIGIN_POLICIES[match.origin.kind].isBinding)
    return refuse('forbidden', 'This kind of match cannot be claimed.');
  if (match.status === 'over') return wasEndedBy(match, seat, 'claim') ? accept(match) : MATCH_OVER;
  const waitMs = claimInMs(match, seat, awaySince, now);
  if (waitMs === null) {
    return refuse(
      'too_early',
      'A win can be claimed only while waiting for an opponent who has no connection, and not in slow play.',
    );
  }
  if (waitMs > 0)
    return refuse('too_early', `Your opponent has ${Math.ceil(waitMs / 1000)} s left to return.`);
  const ended = endMatch(match, { winner: seat, reason: 'abandoned' }, now);
  return accept(revised(ended, { endedBy: { seat, request: 'claim' } }));
}
