import type { Bot, BotTurn } from '../../game.ts';
import { pointOf } from '../cells.ts';
import type { GomokuOptions } from '../options.ts';
import { phaseOf } from '../phase.ts';
import type { GomokuAction, GomokuView } from '../state.ts';
import { Budget } from './budget.ts';
import { SCORE_UNIT } from './evaluation.ts';
import { Grid } from './grid.ts';
import { LEVELS } from './levels.ts';
import { balancingStone, freeOpeningStone, looseStone } from './opening.ts';

/** Kept back from the budget for unwinding the search, and for a pause of the garbage collector. */
export const RESERVE_MS = 15;
/** With a Swap2 opening this close to even, the bot would rather add two stones than choose. */
const EVEN = SCORE_UNIT / 10;

function place(cell: number): GomokuAction {
  const [x, y] = pointOf(cell);
  return { type: 'place', x, y };
}

/** Also tells how many positions it looked at. */
export function decide(turn: BotTurn<GomokuOptions, GomokuView>): { action: GomokuAction; nodes: number } {
  const { view, random } = turn;
  const budget = new Budget(turn.now, turn.budgetMs - RESERVE_MS);
  const grid = new Grid(turn.options, view.moves);
  const level = LEVELS[turn.level];
  const phase = phaseOf(view);
  const stones = view.moves.length;

  function chooseAction(): GomokuAction {
    if (phase === 'play')
      return place(stones < 3 ? freeOpeningStone(grid, random) : level.move(grid, random, budget));
    if (stones < 2) return place(looseStone(grid, random));
    if (stones % 2 === 0) return place(balancingStone(grid, level, random, budget));
    const forWhite = level.appraise(grid, random, budget);
    if (phase === 'choose_or_add' && Math.abs(forWhite) < EVEN) return place(looseStone(grid, random));
    return { type: 'choose', colour: forWhite > 0 ? 'white' : 'black' };
  }

  return { action: chooseAction(), nodes: grid.stonesPlaced - stones };
}

export const bot: Bot<GomokuOptions, GomokuAction, GomokuView> = { choose: (turn) => decide(turn).action };
