import type { MatchView, SeatRating, SeatView } from '../protocol/matches.ts';
import type { Profile } from '../protocol/players.ts';
import { otherSeat, perSeat, withSeat, type Pair, type Seat } from '../seat.ts';
import { abortCauseOf } from './abort-cause.ts';
import { clockLeftMs } from './clocks.ts';
import { drawOffersLeft } from './draws.ts';
import { claimInMs, isClaimable, wasAborted } from './ending.ts';
import { isInOpening, isToAct, keepsSecret, raceOf, seatsOf, sinceChangeMs, type Match } from './match.ts';
import { seriesOf } from './seating.ts';
import { standInFor } from './stand-ins.ts';
import { soloTimeMs } from './stopwatch.ts';

export interface SeatPresence {
  profile: Profile;
  /** In this match's game, if they have one. */
  rating?: SeatRating;
  /** When their last connection dropped, or `null` while they have one. */
  awaySince: number | null;
}

/** Names that some players go by within a circle, such as a class. Everyone else sees their profiles' names. */
export interface PrivateNames {
  circle: string;
  byPlayer: ReadonlyMap<string, string>;
  shownTo: ReadonlySet<string>;
}

/** What a view shows that is not part of the match: who its players are today, and who is there. */
export interface MatchPresence {
  seats: Pair<SeatPresence | null>;
  spectators: number;
  challenged?: Profile;
  /** A secret that the match has kept may now be told. */
  isDisclosed?: boolean;
  privateNames?: PrivateNames;
}

/** With the names that this player is to see. */
export function presenceFor(presence: MatchPresence, playerId: string | null): MatchPresence {
  const { seats, challenged, privateNames } = presence;
  if (playerId === null || !privateNames?.shownTo.has(playerId)) return presence;
  const named = (profile: Profile): Profile => ({
    ...profile,
    name: privateNames.byPlayer.get(profile.id) ?? profile.name,
  });
  return {
    ...presence,
    seats: perSeat((seat) => seats[seat] && { ...seats[seat], profile: named(seats[seat].profile) }),
    challenged: challenged && named(challenged),
  };
}

export function gameView(match: Match, viewer: Seat | null, now: number, isDisclosed = false): unknown {
  if (match.startedAt === null) return null;
  return match.game.rules.view(match.state, {
    viewer,
    revealed: match.status === 'over' && !wasAborted(match) && (isDisclosed || !keepsSecret(match)),
    tickInMs: match.nextTick && Math.max(0, match.nextTick.at - now),
  });
}

/** A finished match shows the rating that it led to, so that its change adds up. */
function ratingOf({ result }: Match, seat: Seat, held: SeatRating | undefined): SeatRating | undefined {
  const change = result?.ratings?.[seat];
  return change === undefined ? held : { rating: change.after, provisional: held?.provisional ?? true };
}

/** A rating could be looked up on the leaderboard, so a stand-in has one only where it is at stake. */
function occupantView(
  match: Match,
  seat: Seat,
  presence: MatchPresence,
  viewer: Seat | null,
): Pick<SeatView, 'player' | 'rating'> {
  const { profile = null, rating: held } = presence.seats[seat] ?? {};
  const rating = ratingOf(match, seat, held);
  const id = seat === viewer ? null : standInFor(match, seat);
  if (!profile || id === null) return { player: profile, rating };
  return { player: { ...profile, id }, rating: match.rated ? rating : undefined };
}

export function seatViews(
  match: Match,
  presence: MatchPresence,
  now: number,
  viewer: Seat | null,
): SeatView[] {
  return seatsOf(match).map((seat) => {
    const { player, rating } = occupantView(match, seat, presence, viewer);
    return {
      player,
      online: presence.seats[seat]?.awaySince === null,
      toAct: isToAct(match, seat),
      clockMs: match.settings.clock && clockLeftMs(match, seat, now),
      rating,
    };
  });
}

export function paceOf(match: Match): MatchView['race'] {
  const race = raceOf(match);
  return race && (race.endsAt === null ? 'self_paced' : 'live');
}

export function openingLeftMs(match: Match, now: number): number | null {
  return isInOpening(match) ? Math.max(0, match.settings.openingLimitMs - sinceChangeMs(match, now)) : null;
}

function elapsedMs(match: Match, runningMs: number, date: number | undefined): number {
  if (match.startedAt === null) return 0;
  const matchTimeMs = match.changedAt - match.startedAt + runningMs;
  if (!match.settings.solo || match.game.realTime) return matchTimeMs;
  if (match.result) return match.result.ms ?? matchTimeMs;
  return date === undefined ? matchTimeMs : soloTimeMs(matchTimeMs, date - match.date);
}

function rematchView({ rematch, unseenOffer }: Match, viewer: Seat | null): MatchView['rematch'] {
  if (unseenOffer === null || unseenOffer === viewer || rematch.next !== null) return rematch;
  return { asked: withSeat(rematch.asked, unseenOffer, false), next: null };
}

/** `date` is the wall clock, which a solo game's stopwatch needs after an outage. */
export function viewOf(
  match: Match,
  viewer: Seat | null,
  presence: MatchPresence,
  now: number,
  date?: number,
): MatchView {
  const { settings, status, startedAt } = match;
  const runningMs = status === 'playing' ? sinceChangeMs(match, now) : 0;
  const view: MatchView = {
    id: match.id,
    game: settings.game,
    preset: settings.preset,
    options: settings.options,
    clock: settings.clock,
    rated: match.rated,
    origin: match.origin.kind,
    listed: settings.listed,
    claimable: isClaimable(match),
    version: match.version,
    status,
    turn: startedAt === null ? 0 : match.game.rules.turn(match.state),
    you: viewer,
    spectators: presence.spectators,
    seats: seatViews(match, presence, now, viewer),
    state: gameView(match, viewer, now, presence.isDisclosed),
    openingMs: openingLeftMs(match, now),
    claimInMs:
      viewer === null
        ? null
        : claimInMs(match, viewer, presence.seats[otherSeat(viewer)]?.awaySince ?? null, now),
    elapsedMs: elapsedMs(match, runningMs, date),
    drawOffer: match.draw.offer,
    drawOffersLeft: viewer === null ? 0 : drawOffersLeft(match, viewer),
    series: seriesOf(match),
    result: match.result,
  };
  if (status === 'waiting' && viewer === 0 && match.invite !== null) view.invite = match.invite;
  if (match.origin.kind === 'tournament') {
    const { id, name, round, board } = match.origin;
    view.tournament = { id, name, round, board };
    if (match.origin.arena) view.arena = true;
    if (match.origin.race) view.race = paceOf(match);
    if (match.origin.takenOver) view.takenOver = true;
  }
  if (settings.coached) view.coach = true;
  if (match.origin.kind === 'daily') view.daily = match.origin.day;
  if (status === 'over') view.rematch = rematchView(match, viewer);
  if (presence.challenged && !match.seats[1]) view.challenged = presence.challenged;
  if (match.endedBy?.request === 'decline') view.declined = true;
  if (wasAborted(match)) view.aborted = abortCauseOf(match);
  if (viewer !== null && view.claimInMs !== null && match.absent[otherSeat(viewer)]) view.claimAborts = true;
  if (match.draw.declinedBy !== undefined) view.drawDeclinedBy = match.draw.declinedBy;
  if (match.undos.last !== null) view.takenBackBy = match.undos.last;
  return view;
}
