import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { otherSeat, perSeat, withSeat, type Pair, type Seat } from '../seat.ts';
import { ABORTED, endMatch } from './ending.ts';
import {
  botSeatOf,
  revised,
  seatOf,
  setupOf,
  type Match,
  type Moment,
  type Occupant,
  type Settings,
} from './match.ts';
import { INVITATION, ORIGIN_POLICIES } from './origins.ts';
import type { Choice } from './settings.ts';
import { scheduleTick } from './ticks.ts';

/** Everything about a new match that is left to chance. */
export interface RandomSetup {
  id: string;
  invite: string;
  opener: Seat;
  seed: string;
  botSeed: string;
}

export function mayBeRated({ ratable }: Settings, seats: Match['seats'], origin: Match['origin']): boolean {
  return (
    ratable &&
    ((origin.kind === 'quick' && origin.ladder === true) || !seats.some((occupant) => occupant?.bot))
  );
}

function start(match: Match, moment: Moment): Match {
  const state = match.game.rules.start(setupOf(match));
  return scheduleTick(
    revised(match, { status: 'playing', state, startedAt: moment.now, changedAt: moment.now }),
    moment,
  );
}

/** A match that is waiting if it has a free seat, and in play otherwise. */
export function createMatch(
  { game, settings }: Choice,
  seats: Match['seats'],
  random: RandomSetup,
  moment: Moment,
  origin = INVITATION,
): Match {
  const waiting = !settings.solo && !seats[1];
  const initialMs = settings.clock?.initialMs ?? 0;
  const match: Match = {
    id: random.id,
    game,
    rulesVersion: game.rulesVersion,
    settings,
    invite: waiting && origin.kind !== 'challenge' ? random.invite : null,
    origin,
    rated: mayBeRated(settings, seats, origin),
    seats,
    opener: random.opener,
    seed: random.seed,
    botSeed: random.botSeed,
    status: 'waiting',
    version: 1,
    state: null,
    startedAt: null,
    changedAt: moment.now,
    date: 0,
    acted: [false, false],
    clockMs: [initialMs, initialMs],
    spentMs: [0, 0],
    actionIds: [[], []],
    logLength: 0,
    nextTick: null,
    halted: null,
    series: [0, 0],
    result: null,
    endedBy: null,
    rematch: { asked: [false, false], next: null },
    unseenOffer: null,
    draw: { offer: null, made: [0, 0] },
    undos: { last: null, made: [0, 0] },
    absent: [false, false],
    tallied: true,
    parked: undefined,
  };
  return waiting ? match : start(match, moment);
}

export function joinMatch(match: Match, guest: Occupant, moment: Moment): Decision<Match> {
  if (seatOf(match, guest.id) !== null) return accept(match);
  if (match.seats[1]) return refuse('seat_taken', 'Someone else has taken the seat.', { id: match.id });
  if (match.status === 'over') return refuse('match_over', 'This invitation was cancelled or has expired.');
  const seats = withSeat(match.seats, 1, guest);
  const rated = mayBeRated(match.settings, seats, match.origin);
  return accept(start(revised(match, { seats, rated, version: match.version + 1 }), moment));
}

/** Takes the free seat of an open match, or of a challenge to the guest. */
export function acceptMatch(match: Match, guest: Occupant, moment: Moment): Decision<Match> {
  const { origin } = match;
  const isOffered = origin.kind === 'challenge' ? origin.to === guest.id : origin.kind === 'open';
  if (!isOffered || seatOf(match, guest.id) === 0)
    return refuse('forbidden', 'Only an open match, or a challenge to you, can be accepted.');
  return joinMatch(match, guest, moment);
}

export function declineChallenge(match: Match, playerId: string, now: number): Decision<Match> {
  if (match.origin.kind !== 'challenge' || match.origin.to !== playerId)
    return refuse('forbidden', 'Only a challenge to you can be declined.');
  if (match.seats[1]) return refuse('seat_taken', 'You have accepted this challenge.', { id: match.id });
  if (match.status === 'over') return accept(match);
  return accept(revised(endMatch(match, ABORTED, now), { endedBy: { seat: 1, request: 'decline' } }));
}

export function seriesOf(match: Match): Pair<number> {
  if (!match.result) return match.series;
  return perSeat((seat) => match.series[seat] + (match.result?.winner === seat ? 1 : 0));
}

/** Once both have asked, the match names its successor, which `rematchOf` then makes. */
export function askRematch(match: Match, seat: Seat, nextId: string): Decision<Match> {
  if (match.settings.solo) return refuse('bad_request', 'Solo play has no rematch; create a new match.');
  if (!ORIGIN_POLICIES[match.origin.kind].rematch)
    return refuse('forbidden', 'This kind of match has no rematch.');
  if (match.status !== 'over') return refuse('too_early', 'The match is not over yet.');
  if (!match.seats[1]) return refuse('match_over', 'Nobody joined this match, so it has no rematch.');
  if (match.rematch.asked[seat]) return accept(match);
  const asked = perSeat((each) => each === seat || each === botSeatOf(match) || match.rematch.asked[each]);
  const next = asked[0] && asked[1] ? nextId : null;
  return accept(revised(match, { version: match.version + 1, rematch: { asked, next } }));
}

/** An offer that has been accepted stays. */
export function withdrawRematch(match: Match, seat: Seat): Match {
  const { asked, next } = match.rematch;
  if (!asked[seat] || next !== null) return match;
  const rematch = { asked: withSeat(asked, seat, false), next };
  return revised(match, { version: match.version + 1, rematch, unseenOffer: null });
}

export function rematchOf(match: Match, random: RandomSetup, moment: Moment): Match {
  const origin = ORIGIN_POLICIES[match.origin.kind].rematch ?? INVITATION;
  const next = createMatch(
    match,
    match.seats,
    { ...random, opener: otherSeat(match.opener) },
    moment,
    origin,
  );
  return revised(next, { series: seriesOf(match) });
}
