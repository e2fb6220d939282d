import type { ZodType } from 'zod';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import type { Random } from '../random.ts';
import type { Pair, Seat } from '../seat.ts';
import type { Extras } from './extras.ts';
import type { GameMeta } from './meta.ts';
import type { Outcome } from './outcome.ts';

export const BOT_LEVELS = ['easy', 'medium', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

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

/** All that it takes to play a match again, and the state that it must come to. */
export interface Played<Options = unknown, State = unknown> {
  setup: Setup<Options>;
  log: readonly { seat: Seat; action: unknown }[];
  end: State;
}

export interface ViewContext {
  /** `null` for a spectator. */
  viewer: Seat | null;
  /** True once the match is over, for any reason but `aborted`. In a race, an unsolved secret waits longer. */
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

/** How far a solver has come. Others are shown it during a race, so it gives nothing of the secret away. */
export interface Headway {
  tries: number;
  /** The score of their best try. */
  a: number;
  b: number;
  /** From 0 to 1. */
  closeness: number;
}

/** Many solve one secret, each in a solo match that they win by solving it. */
export interface Race<Options, State> {
  /** Why these options cannot be raced, if they cannot. */
  fault(options: Options): string | null;
  drawSecret(options: Options, random: Random): string;
  /** A refusal must not quote what was typed. */
  parseSecret(options: Options, typed: string): Decision<string>;
  start(options: Options, secret: string): State;
  headway(state: State): Headway;
  /** Asked only of a solved secret. */
  points(state: State): number;
}

export interface Solo<State> {
  /** Called once when a solo match ends, for any reason but `aborted`. */
  score(state: State, end: SoloEnd): SoloScore;
  /** The mean tries of the best play known on a preset. */
  par?(preset: string): number | undefined;
  /** One puzzle a day, from one seed for everyone. A solution takes `tries` at most. */
  daily?: { preset: string; tries: number };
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

/** The rules as they were one version ago, and how a match under them becomes one under today's. */
export interface PreviousRules<Options, State> {
  /** Reads the matches stored under it, and plays out their logs. It may have a `previous` of its own. */
  game: Game;
  upgradeOptions(options: unknown): Options;
  upgradeState(state: unknown): State;
}

/** What only a game from `GAMES` has. */
export interface Outside {
  /** By language tag. */
  names: Record<string, string>;
  /** The URL of its browser module. */
  screen: string;
}

export interface Game<
  Options = unknown,
  State = unknown,
  Action = unknown,
  View = unknown,
> extends GameMeta<Options> {
  /** Its module, for worker threads: a built path from this folder, or the URL of a game from outside. */
  module: string;
  /** Stored in each match. Raise it, and set `previous`, when a stored state or log would read differently. */
  rulesVersion: number;
  previous?: PreviousRules<Options, State>;
  /** `options` is strict and complete: it is given a preset's options with the host's on top. */
  schemas: { options: ZodType<Options>; action: ZodType<Action>; state: ZodType<State> };
  rules: Rules<Options, State, Action, View>;
  /** If so, each action stores the whole match, and loading it never runs `act`. */
  isCostlyToReplay?(options: Options): boolean;
  realTime?: RealTime<State, Action>;
  solo?: Solo<State>;
  /** It needs `solo`, and goes with `hasRace`. */
  race?: Race<Options, State>;
  /** On demand, so that the thread that serves players never holds its tables. */
  loadBot?: () => Promise<Bot<Options, Action, View>>;
  /**
   * For a game whose actions may hold what its views hide for good. Its replay has no log, but what a spectator saw
   * before each action, which this gives if it still can.
   */
  viewsBefore?(played: Played<Options, State>): Promise<View[]>;
  outside?: Outside;
  extras?: Extras<Options, State, Action, View>;
}

/** The games that a server or a command is given, by id, in the order that they are listed. */
export type Games = ReadonlyMap<string, Game>;

export const gamesOf = (list: readonly Game[]): Games => new Map(list.map((game) => [game.id, game]));

/** `field` is what the refusal calls the id. */
export function chooseGame(games: Games, id: string, field: string): Decision<Game> {
  const game = games.get(id);
  return game
    ? accept(game)
    : refuse('bad_request', `${field} must be one of: ${[...games.keys()].join(', ')}.`);
}
