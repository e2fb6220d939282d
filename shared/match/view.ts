import type { MatchView, Profile, SeatView } from '../protocol/views.ts';
import { otherSeat, type Pair, type Seat } from '../seat.ts';
import { clockLeftMs } from './clocks.ts';
import { claimInMs, wasAborted } from './ending.ts';
import { gameOf, isInOpening, isToAct, seatsOf, sinceChangeMs, type Match } from './match.ts';
import { seriesOf } from './seating.ts';

export interface SeatPresence {
  profile: Profile;
  /** When their last connection dropped, or `null` while they have one. */
  awaySince: number | null;
}

/** What a view shows that is not part of the match: who its players are today, and who is there. */
export interface MatchPresence {
  seats: Pair<SeatPresence | null>;
  spectators: number;
}

export function gameView(match: Match, viewer: Seat | null, now: number): unknown {
  if (match.startedAt === null) return null;
  return gameOf(match).rules.view(match.state, {
    viewer,
    revealed: match.status === 'over' && !wasAborted(match),
    tickInMs: match.nextTick && Math.max(0, match.nextTick.at - now),
  });
}

export function seatViews(match: Match, presence: MatchPresence, now: number): SeatView[] {
  return seatsOf(match).map((seat) => ({
    player: presence.seats[seat]?.profile ?? null,
    online: presence.seats[seat]?.awaySince === null,
    toAct: isToAct(match, seat),
    clockMs: match.settings.clock && clockLeftMs(match, seat, now),
  }));
}

export function viewOf(match: Match, viewer: Seat | null, presence: MatchPresence, now: number): MatchView {
  const { settings, status, startedAt } = match;
  const runningMs = status === 'playing' ? sinceChangeMs(match, now) : 0;
  const view: MatchView = {
    id: match.id,
    game: settings.game,
    preset: settings.preset,
    options: settings.options,
    clock: settings.clock,
    rated: match.rated,
    version: match.version,
    status,
    turn: startedAt === null ? 0 : gameOf(match).rules.turn(match.state),
    you: viewer,
    spectators: presence.spectators,
    seats: seatViews(match, presence, now),
    state: gameView(match, viewer, now),
    openingMs: isInOpening(match) ? Math.max(0, settings.openingLimitMs - runningMs) : null,
    claimInMs:
      viewer === null
        ? null
        : claimInMs(match, viewer, presence.seats[otherSeat(viewer)]?.awaySince ?? null, now),
    elapsedMs: startedAt === null ? 0 : match.changedAt - startedAt + runningMs,
    series: seriesOf(match),
    result: match.result,
  };
  if (status === 'waiting' && viewer === 0 && match.invite !== null) view.invite = match.invite;
  if (match.origin.kind === 'tournament') {
    const { id, name, round, board } = match.origin;
    view.tournament = { id, name, round, board };
  }
  if (status === 'over') view.rematch = match.rematch;
  if (settings.coached) view.coach = true;
  if (match.origin.kind === 'daily') view.daily = match.origin.day;
  return view;
}
