import type { Pair, Seat } from '../seat.ts';
import type { Outcome } from './outcome.ts';

export interface FinishedGame<Options, View> {
  options: Options;
  /** A spectator's. */
  view: View;
  names: Pair<string>;
  outcome: Outcome;
}

export interface FileWriter<Options, View> {
  mediaType: string;
  write(game: FinishedGame<Options, View>): string;
}

/** Bounded and deterministic. It is given the spectator's view of a finished match. */
export interface Analyst<Options, View> {
  analyse(options: Options, view: View): object;
}

export interface SeatReview {
  solved: boolean;
  tries: number;
  /** `index` counts the seat's tries. The greater the `weight`, the more a class can learn from it. */
  mistakes: { index: number; weight: number; detail: object }[];
}

/** It runs beside play, so it must be cheap. It is given the spectator's view of a finished match. */
export interface Reviewer<View, Action> {
  review(view: View, seat: Seat): SeatReview;
  /** The step of the replay that shows one of a seat's tries. */
  stepOf(log: readonly { seat: Seat; action: Action }[], seat: Seat, index: number): number;
}

/** What a command has of its process. Both clocks are steady, and in milliseconds. */
export interface Terminal {
  lines(): AsyncIterable<string>;
  print(line: string): Promise<void>;
  version: string;
  seed: string;
  now: () => number;
  cpuNow: () => number;
}

/** The flags that were given, by their names in camel case. One without a value is `true`. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** A command of `duelhall`. If it throws, the message is printed. */
export interface Command<Context = Terminal> {
  /** Its arguments, optional ones in brackets. */
  arguments: string;
  /** Each flag as it is written, such as `--games <N>`, with what it does. */
  flags?: Readonly<Record<string, string>>;
  summary: string;
  run(args: readonly string[], flags: Flags, context: Context): Promise<void>;
}

/** The standard streams of another program, a line at a time. */
export interface ProgramLink {
  send(lines: readonly string[]): void;
  receive(): Promise<string>;
}

/** How another program is asked for its moves. */
export interface Protocol<Options, Action, View> {
  name: string;
  /** Whether this step is one that the protocol lacks, for the built-in bot to take. */
  leavesToBot(view: View): boolean;
  open(link: ProgramLink): {
    choose(options: Options, view: View, budgetMs: number): Promise<Action>;
    close(): void;
  };
}

/** What a game may add to the site and to the command line. The match engine uses none of it. */
export interface Extras<Options, State, Action, View> {
  /** A finished match as a file for other programs, by extension. */
  files?: Readonly<Record<string, FileWriter<Options, View>>>;
  /** What a replay needs besides the log and the last view. Never asked of an aborted match. */
  replay?(state: State): object;
  /** `load` runs in a worker thread. An aborted match reveals nothing, so `aborted` answers for it. */
  analysis?: { load(): Promise<Analyst<Options, View>>; aborted(seats: readonly Seat[]): object };
  /** For a tournament's class report. */
  loadReviewer?(): Promise<Reviewer<View, Action>>;
  commands?: Readonly<Record<string, Command>>;
  /** For `spar` and `bot`, where `KEY:PATH` names a program that speaks one. */
  protocols?: Readonly<Record<string, Protocol<Options, Action, View>>>;
  /** A view as plain text, for `spar --show`, which otherwise prints its JSON. */
  drawText?(view: View, options: Options): string;
}
