import type { ZodType } from 'zod';
import type { Decision } from '../protocol/errors.ts';
import type { Random } from '../random.ts';
import type { Pair, Seat } from '../seat.ts';

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const RECORD_SORTS = ['points', 'tries', 'time'] as const;
export type RecordSort = (typeof RECORD_SORTS)[number];

export interface Clock {
  initialMs: number;
  incrementMs: number;
  /** Slow play: every action has this long, which `initialMs` repeats. */
  daysPerMove?: number;
}

export interface Setup<Options> {
  options: Options;
  solo: boolean;
  /** Drawn at random; in a rematch, the seat that did not open last time. */
  opener: Seat;
  /** The seat of a built-in bot, if one plays. */
  botSeat: Seat | null;
  /** Hidden, and new for every match: the only source of chance. See `seededRandom`. */
  seed: string;
}

export interface Outcome {
  winner: Seat | null;
  reason: string;
}

export interface ViewContext {
  /** `null` for a spectator. */
  viewer: Seat | null;
  /** True once the match is over, for any reason but `aborted`. */
  revealed: boolean;
  /** In a real-time game, the time until the next tick, if one is coming. */
  tickInMs: number | null;
}

/**
 * Pure functions over a state that is plain JSON and is never changed in place. Seats, the opening, clocks,
 * resigning, claims and rematches belong to the match engine. It has checked the shape of an action and its
 * `turn`, and that the match is in play, before `act` sees it.
 */
export interface Rules<Options, State, Action, View> {
  start(setup: Setup<Options>): State;
  /** Whose turn it is, is for the game to check. Accepting with the very same state ignores the action. */
  act(state: State, seat: Seat, action: Action): Decision<State>;
  turn(state: State): number;
  /** A seat's clock runs, and a built-in bot is asked to choose, while this is true. */
  toAct(state: State, seat: Seat): boolean;
  /** After the opening, a seat's clock gains or loses one increment as this count rises or falls. */
  movesMade(state: State, seat: Seat): number;
  /** `spentMs` is each seat's clock time in all; `null` without a clock or with a bot. */
  outcome(state: State, spentMs: Pair<number> | null): Outcome | null;
  /** Builds its answer from the fields that this viewer may know, never by deleting from the state. */
  view(state: State, context: ViewContext): View;
}

/** For a game that moves by itself. The engine keeps the schedule, so the state holds no time of day. */
export interface RealTime<State, Action> {
  /** The wait before the next `tick`, or `null` while the game stands still. */
  tickDelayMs(state: State): number | null;
  tick(state: State): State;
  /** Logged with each action as `tick`, so that a replay can place it. */
  ticksRun(state: State): number;
  /** A quiet action raises no version, and other viewers are sent nothing. */
  isQuiet(action: Action): boolean;
  /** A server failed while ticks ran: stand still. */
  halt(state: State): State;
  /** The players of a halted game are back. */
  resume(state: State): State;
  /** A player's connection dropped while ticks ran. The very same state means that play goes on. */
  disconnect(state: State): State;
}

export interface SoloEnd {
  /** `null` where nothing is earned: with custom options or a coach, and in the daily puzzle. */
  preset: string | null;
  reason: string;
  elapsedMs: number;
}

export interface SoloScore {
  points: number;
  ms: number;
  tries?: number;
  /** The preset on whose record boards this game belongs, if any. */
  board: string | null;
}

export interface Solo<State> {
  sorts: readonly RecordSort[];
  /** Called once when a solo match ends, for any reason but `aborted`. */
  score(state: State, end: SoloEnd): SoloScore;
  /** The mean tries of the best play known on a preset. */
  par?(preset: string): number | undefined;
}

/** One solo puzzle a day, the same for everyone: their matches start from one seed. */
export interface Daily {
  preset: string;
  /** The most tries that a solution can take. */
  tries: number;
}

export interface BotTurn<Options, View> {
  level: BotLevel;
  seat: Seat;
  options: Options;
  view: View;
  /** Hidden, the same for a whole match, and unrelated to the game's seed. */
  matchSeed: string;
  random: Random;
  /** Time to think. It shrinks under load, down to 0, and the bot must still choose sensibly. */
  budgetMs: number;
  /** A steady clock in milliseconds. */
  now: () => number;
}

export interface Bot<Options, Action, View> {
  /** `null` only in a real-time game, to let this tick pass. */
  choose(turn: BotTurn<Options, View>): Action | null;
}

export interface Analyst<Options, View> {
  /** Bounded and deterministic. It is given the spectator's view of a finished match. */
  analyse(options: Options, view: View): object;
}

export interface SeatReview {
  solved: boolean;
  tries: number;
  /** `index` counts the seat's tries. The greater the `weight`, the more a class can learn from it. */
  mistakes: { index: number; weight: number; detail: object }[];
}

/** For a tournament's class report, so it must be cheap. It is given the spectator's view of a finished match. */
export interface Reviewer<View, Action> {
  review(view: View, seat: Seat): SeatReview;
  /** The step of the replay that shows one of a seat's tries. */
  stepOf(log: readonly { seat: Seat; action: Action }[], seat: Seat, index: number): number;
}

export interface Strategist {
  /** The hard bot's play against every secret of a preset, a line each. */
  strategyLines(preset: string): Iterable<string>;
}

export type RecordFormat = 'psq' | 'sgf';

export interface FinishedGame<Options, View> {
  options: Options;
  /** A spectator's. */
  view: View;
  names: Pair<string>;
  outcome: Outcome;
}

/** Each gives the text of a file that the game's other programs read. */
export interface RecordWriters<Options, View> {
  psq(game: FinishedGame<Options, View>): string;
  sgf(game: FinishedGame<Options, View>): string;
}

export interface EngineHost {
  version: string;
  seed: string;
  /** A steady clock in milliseconds. */
  now: () => number;
}

export interface EngineSession {
  /** The lines that answer one line of input, or `null` once the engine is to exit. */
  answer(line: string): string[] | null;
}

/** The hard bot, speaking the text protocol of the game's own tournaments. */
export interface Engine {
  start(host: EngineHost): EngineSession;
}

/** The standard streams of another program, a line at a time. */
export interface EngineLink {
  send(lines: readonly string[]): void;
  receive(): Promise<string>;
}

/** Another program as a player, by the same protocol. */
export interface OutsideEngine<Options, Action, View> {
  /** Whether this step is one that the protocol lacks, for the built-in bot to take. */
  leavesToBot(view: View): boolean;
  choose(options: Options, view: View, budgetMs: number): Promise<Action>;
}

/** The rules as they were one version ago, and how a match under them becomes one under today's. */
export interface PreviousRules<Options, State> {
  /** Reads the matches stored under it, and plays out their logs. It may have a `previous` of its own. */
  game: Game;
  upgradeOptions(options: unknown): Options;
  upgradeState(state: unknown): State;
}

export interface Game<Options = unknown, State = unknown, Action = unknown, View = unknown> {
  id: string;
  /** Stored in each match. Raise it, and set `previous`, when a stored state or log would read differently. */
  rulesVersion: number;
  previous?: PreviousRules<Options, State>;
  presets: Readonly<Record<string, Options>>;
  defaultPreset: string;
  /** The clock of every preset; `null` if the game takes none. */
  clock: Clock | null;
  /** `options` is strict and complete: it is given a preset's options with the host's on top. */
  schemas: { options: ZodType<Options>; action: ZodType<Action>; state: ZodType<State> };
  rules: Rules<Options, State, Action, View>;
  realTime?: RealTime<State, Action>;
  solo?: Solo<State>;
  daily?: Daily;
  /** Whether its screens have a coach, for solo play and against built-in bots. */
  hasCoach?: boolean;
  /** What a replay needs besides the log and the last view. Never asked of an aborted match. */
  replayExtras?(state: State): object;
  records?: RecordWriters<Options, View>;
  /** A view as plain text, for a terminal. */
  drawText(view: View, options: Options): string;
  // Loaded on demand, so that the thread that serves players never holds their tables.
  loadBot(): Promise<Bot<Options, Action, View>>;
  loadAnalyst?(): Promise<Analyst<Options, View>>;
  loadReviewer?(): Promise<Reviewer<View, Action>>;
  loadStrategist?(): Promise<Strategist>;
  loadEngine?(): Promise<Engine>;
  loadOutsideEngine?(): Promise<(link: EngineLink) => OutsideEngine<Options, Action, View>>;
}
