import type { Outcome } from '../games/outcome.ts';
import type { Clock } from '../games/meta.ts';
import type { Origin } from '../match/origins.ts';
import type { Pair, Seat } from '../seat.ts';
import type { Profile } from './players.ts';
import {
  download,
  idSchema,
  list,
  queued,
  request,
  route,
  routeWith,
  type PageQuery,
  type WatchRequest,
  type WithId,
} from './rows.ts';

export interface SeatRating {
  rating: number;
  provisional: boolean;
}

export interface SeatView {
  player: Profile | null;
  online: boolean;
  toAct: boolean;
  clockMs: number | null;
  /** In this game, for a player who has one. */
  rating?: SeatRating;
}

export interface RatingChange {
  before: number;
  after: number;
}

export interface Result extends Outcome {
  ratings?: RatingChange[];
  points?: number;
  /** Solo: the time that counts for records. */
  ms?: number;
  /** Solo: the player's running total with this match. */
  total?: number;
  /** Solo: the preset on whose boards the match counted, if any. */
  board?: string | null;
  /** Solo: the match is the player's best ever on that preset, by points. */
  personalBest?: boolean;
}

export interface AbortCause {
  cause: 'declined' | 'cancelled' | 'unanswered' | 'no_show' | 'left' | 'idle';
  /** Whose doing it was. */
  seats: Seat[];
}

/** On a match's view. The names of its seats are entrant names, which must not be shown elsewhere. */
export interface MatchPlace {
  id: string;
  name: string;
  round: number;
  board: number;
}

/** A complete snapshot of a match for one viewer. */
export interface MatchView<State = unknown, Options = unknown> {
  id: string;
  game: string;
  preset: string | null;
  options: Options;
  clock: Clock | null;
  rated: boolean;
  origin: Origin['kind'];
  listed: boolean;
  /** Whether a player who stays away can lose by a claim. */
  claimable: boolean;
  version: number;
  status: 'waiting' | 'playing' | 'over';
  turn: number;
  you: Seat | null;
  spectators: number;
  seats: SeatView[];
  state: State | null;
  openingMs: number | null;
  claimInMs: number | null;
  /** The opponent left in the opening, so a claim aborts the match and wins nothing. */
  claimAborts?: true;
  /** Time since the start, without outages. It stops when the match ends. */
  elapsedMs: number;
  series: Pair<number>;
  invite?: string;
  tournament?: MatchPlace;
  /** The player asked for the coach, so the match earns nothing. */
  coach?: true;
  /** The day whose puzzle this is. */
  daily?: string;
  /** In a challenge that has not been accepted: whom it is for. */
  challenged?: Profile;
  declined?: true;
  aborted?: AbortCause;
  /** Its tournament is an arena, which pairs its players again within seconds. */
  arena?: true;
  /** Its tournament is a race. A secret that was not solved stays `null` until the round ends, or a self-paced race does. */
  race?: 'live' | 'self_paced';
  /** A seat has gone to another player since the start, so the match is unrated. */
  takenOver?: true;
  /** The seat whose offer of a draw stands. */
  drawOffer: Seat | null;
  /** This seat declined the last offer, in words or by moving. It is shown until the other seat moves. */
  drawDeclinedBy?: Seat;
  /** How many more the viewer may make. 0 too where a draw cannot be offered now. */
  drawOffersLeft: number;
  /** The last action was this seat's undo. */
  takenBackBy?: Seat;
  result: Result | null;
  rematch?: { asked: Pair<boolean>; next: string | null };
}

export interface MatchSummary {
  id: string;
  game: string;
  preset: string | null;
  clock: Clock | null;
  rated: boolean;
  origin: Origin['kind'];
  race?: MatchView['race'];
  status: MatchView['status'];
  seats: SeatView[];
  challenged?: Profile;
  spectators: number;
  result: Result | null;
  aborted?: AbortCause;
  /** ISO 8601: when the match ended, or else started, or else was made. */
  at: string;
}

export interface LoggedAction<Action = unknown> {
  seat: Seat;
  action: Action;
  /** From the start of the match. */
  atMs: number;
  /** In a real-time game, the ticks that had run. */
  tick?: number;
}

export interface Replay<State = unknown, Options = unknown, Action = unknown> {
  match: MatchView<State, Options>;
  log: LoggedAction<Action>[];
  /** For a game from outside, whose `log` is empty: what a spectator saw at each step, or only at the end. */
  views?: State[];
}

export interface WithMatch {
  match: MatchView;
}

/** How often a page sends `match:pulse` while its solo game moves. */
export const PULSE_EVERY_MS = 250;

const matchPage = routeWith<{ matches: MatchSummary[] }, PageQuery>('anyone', ({ page }) => page(20));
const matchList = list(matchPage);

export const MATCH_REQUESTS = {
  'match:watch': request<WatchRequest & { preview?: boolean }, WithMatch>({
    who: 'match',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, code: code.optional(), preview: z.boolean().optional() }),
    order: 'match',
    subject: 'match',
  }),
  'match:unwatch': request<WithId>({ who: 'anyone', budget: 'none', schema: idSchema, subject: 'match' }),
  'match:act': request<{ id: string; actionId: string; turn: number; action: unknown }, WithMatch>({
    who: 'match',
    budget: 'moves',
    isMetered: true,
    schema: ({ z, code, actionId }) =>
      z.object({ id: code, actionId, turn: z.int(), action: z.unknown().nonoptional() }),
    order: 'match',
  }),
  'match:resign': request<WithId, WithMatch>({
    who: 'match',
    budget: 'matches',
    isMetered: true,
    schema: idSchema,
    order: 'match',
  }),
  'match:abort': request<WithId, WithMatch>({
    who: 'match',
    budget: 'none',
    schema: idSchema,
    order: 'match',
  }),
  'match:draw': request<WithId & { offer: boolean }, WithMatch>({
    who: 'match',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, offer: z.boolean() }),
    order: 'match',
  }),
  'match:pulse': request<WithId>({ who: 'match', budget: 'none', schema: idSchema, order: 'match' }),
  'match:claim': request<WithId, WithMatch>({ who: 'match', budget: 'none', schema: idSchema }),
};

export type MatchRequestName = keyof typeof MATCH_REQUESTS;

export const MATCH_ROUTES = {
  'matches/live': matchList,
  'matches/recent': matchList,
  'matches/in-class': queued(matchPage),
  'matches/:id': route<{ match: MatchView }>('match'),
  'matches/:id/replay': list(route<Replay>('match')),
  'matches/:id/record.:format': queued(download(route('match'))),
  'players/:id/matches': matchList,
};
