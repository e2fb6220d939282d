// This is `duelhall/game`. Whatever it exports is released for good, so it stays small.
import type { Seat } from '../seat.ts';

export type { Seat };

/** `NoInfer`, as compilers before TypeScript 5.4 also read it. */
type Given<T> = [T][T extends unknown ? 0 : never];

/** The default export of a game's module. States, actions, views and options are plain JSON. */
export interface GameDefinition<State = object, Action = unknown, View = unknown, Options = object> {
  /** Small letters, digits, `-` and `_`. It is stored with every match, so it never changes. */
  id: string;
  /** One name, or one for each language tag. */
  name: string | Record<string, string>;
  /** The browser module. Every web file in its folder is served to anyone. */
  screen: URL | string;
  /** `random` gives a number from 0 up to 1, from the match's hidden seed. */
  start(setup: { options: Options; opener: Seat; random: () => number }): State;
  /** The seats that may act: one, or both at once. */
  toAct(state: State): readonly Seat[];
  /** The next state, or why not. `state` is its own copy, and `seat` may act. */
  act(state: State, seat: Seat, action: Action, chance: { random: () => number }): Given<State> | string;
  outcome(state: State): { winner: Seat | null; reason: string } | null;
  /** All that this seat may know. `seat` is `null` for a spectator. */
  view(state: State, seat: Seat | null, match: { over: boolean }): View;
  /** The legal actions. No other then reaches `act`, and the game has a bot that picks among them. */
  actions?(view: View, seat: Seat): readonly Given<Action>[];
  bot?(view: View, seat: Seat, level: 'easy' | 'medium' | 'hard'): Given<Action> | Promise<Given<Action>>;
  /** Named options. The first is the default. */
  presets?: Record<string, Options>;
  clock?: { initialMs: number; incrementMs: number };
  /** Raise it when a stored state would read differently. */
  version?: number;
  /** Turns a state that was stored under version `from` into one of today's version. */
  upgrade?(state: unknown, from: number): Given<State>;
}

/** The default export of a game's screen. */
export type Mount<View = unknown, Action = unknown> = (
  element: HTMLElement,
  site: {
    /** Resolves once the server has answered. The site shows a refusal. */
    act: (action: Action) => Promise<{ ok: boolean }>;
    /** A language tag, such as `en` or `zh-Hant`. */
    language: string;
  },
) => {
  update(shown: {
    state: View;
    /** `null` for a spectator, and in a replay. */
    you: Seat | null;
    toAct: Seat[];
    names: readonly [string, string];
    over: boolean;
  }): void;
  destroy(): void;
};

/** Gives the game back as it is, with its types worked out. */
export function defineGame<State extends object, Action, View, Options extends object = object>(
  game: GameDefinition<State, Action, View, Options>,
): GameDefinition<State, Action, View, Options> {
  return game;
}
