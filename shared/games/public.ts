// This is `duelhall/rules`. Whatever it exports is released for good, so it stays small.
import type { MatchView } from '../protocol/matches.ts';
import type { Seat } from '../seat.ts';
import type { GivenOptions as BullsOptions } from './bulls/candidates.ts';
import type { Action as BullsAction, View as BullsState } from './bulls/rules.ts';
import type { GomokuOptions } from './gomoku/options.ts';
import type { GomokuAction, GomokuView as GomokuState } from './gomoku/state.ts';
import type { SnakeAction, SnakeOptions } from './snake/state.ts';
import type { SnakeView as SnakeState } from './snake/view.ts';

export { candidates } from './bulls/candidates.ts';
export { score } from './bulls/score.ts';
export { legalPoints } from './gomoku/legal-points.ts';
export { safeSteps } from './snake/safe-steps.ts';
export type {
  BullsAction,
  BullsOptions,
  BullsState,
  GomokuAction,
  GomokuOptions,
  GomokuState,
  SnakeAction,
  SnakeOptions,
  SnakeState,
};

interface Games {
  bulls: { state: BullsState; options: Required<BullsOptions>; action: BullsAction; pass: never };
  gomoku: { state: GomokuState; options: GomokuOptions; action: GomokuAction; pass: never };
  snake: { state: SnakeState; options: SnakeOptions; action: SnakeAction; pass: null };
}

export type GameId = keyof Games;

export interface GameView<Game extends GameId> extends MatchView<
  Games[Game]['state'],
  Games[Game]['options']
> {
  game: Game;
  /** Never set. It tells `client.act` which actions this game has. */
  readonly actionType?: Games[Game]['action'];
}

/** What a bot is given: the view of its own seat, in a match that has started. */
export interface BotView<Game extends GameId> extends GameView<Game> {
  you: Seat;
  state: Games[Game]['state'];
}

type Answer<Game extends GameId> = Games[Game]['action'] | Games[Game]['pass'];

/** The default export of a bot's module. */
export type Bot<Game extends GameId> = (view: BotView<Game>) => Answer<Game> | Promise<Answer<Game>>;

export function isGame<Game extends GameId>(view: MatchView, game: Game): view is GameView<Game> {
  return view.game === game;
}
