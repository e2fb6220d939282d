import type { BotLevel, Clock, Outcome } from '../games/game.ts';
import type { Origin } from '../match/origins.ts';
import type { Pair, Seat } from '../seat.ts';
import type { MatchPlace } from './tournament-views.ts';

export interface Profile {
  id: string;
  name: string;
  bot: boolean;
  /** Only on a built-in bot. */
  level?: BotLevel;
  deleted?: true;
  /** Their `name` is then empty. */
  banned?: true;
}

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

/** A complete snapshot of a match for one viewer. A field added since 0.1.0 is optional: older servers and programs lack it. */
export interface MatchView<State = unknown, Options = unknown> {
  id: string;
  game: string;
  preset: string | null;
  options: Options;
  clock: Clock | null;
  rated: boolean;
  origin?: Origin['kind'];
  listed?: boolean;
  /** Whether a player who stays away can lose by a claim. */
  claimable?: boolean;
  version: number;
  status: 'waiting' | 'playing' | 'over';
  turn: number;
  you: Seat | null;
  spectators: number;
  seats: SeatView[];
  state: State | null;
  openingMs: number | null;
  claimInMs: number | null;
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
  /** The seat whose offer of a draw stands. */
  drawOffer?: Seat | null;
  /** How many more the viewer may make. 0 too where a draw cannot be offered now. */
  drawOffersLeft?: number;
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
  status: MatchView['status'];
  seats: SeatView[];
  challenged?: Profile;
  spectators: number;
  result: Result | null;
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
}

export interface LeaderboardEntry {
  rank: number;
  player: Profile;
  rating: number;
  deviation: number;
  provisional: boolean;
  wins: number;
  losses: number;
  draws: number;
}

export interface RecordEntry {
  rank: number;
  player: Profile;
  points: number;
  ms: number;
  tries?: number;
  at: string;
}

export interface Board<Entry> {
  total: number;
  entries: Entry[];
  /** The row of the player named in the query, or `null` if they have none. */
  own?: Entry | null;
}

export interface PlayerPage {
  player: Profile;
  /** Not on a deleted player's page. */
  online?: boolean;
  ratings: Record<string, LeaderboardEntry>;
  points: Record<string, number>;
}

export interface GameInfo {
  id: string;
  defaultPreset: string;
  presets: Record<string, { options: unknown; clock: Clock | null }>;
}

export interface QueueCount {
  game: string;
  preset: string;
  waiting: number;
}
