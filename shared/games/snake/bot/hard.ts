import type { Arena, Runner } from './arena.ts';
import { Survey, type Territory } from './survey.ts';

/** Deeper costs three times as much for each tick, and a host may run many bots at once. */
const DEEPEST = 3;

const WIN = 100_000;
/** Worse than falling a few meals behind, better than being walled in. */
const DRAW = -600;
// Values are in cells of room. A meal outweighs any lead in the race for it, or the bot would only guard it.
const MEAL = 120;
const RACE = 90;
const RACE_TICK = 4;
const CRAMPED = 1_000;

function standing(runner: Runner, { room, foodTicks }: Territory): number {
  const race = foodTicks === null ? 0 : Math.max(0, RACE - RACE_TICK * foodTicks);
  const shortfall = Math.max(0, 1 - room / runner.length);
  return room + race + MEAL * runner.meals - CRAMPED * shortfall;
}

export interface Limits {
  /** Until the duel's time limit. */
  ticksLeft: number;
  outOfTime: () => boolean;
}

/**
 * Alpha-beta over whole ticks, as if the opponent saw each move before answering it. It deepens while time
 * lasts, and always finishes the first tick.
 */
export function searchExit(
  arena: Arena,
  exits: readonly number[],
  { ticksLeft, outOfTime }: Limits,
): number | undefined {
  const { own, rival } = arena;
  const survey = new Survey(arena);

  function ending(ownLoses: boolean, rivalLoses: boolean): number {
    if (ownLoses && rivalLoses) return DRAW;
    return ownLoses ? arena.ply - WIN : WIN - arena.ply;
  }

  function positionValue(depth: number, alpha: number, beta: number): number {
    if (arena.ply >= ticksLeft) return ending(own.meals <= rival.meals, rival.meals <= own.meals);
    if (depth === 0) {
      const territories = survey.take();
      return standing(own, territories.own) - standing(rival, territories.rival);
    }
    const cells = arena.openExits(own);
    if (cells.length === 0) return ending(true, arena.openExits(rival).length === 0);
    let best = -Infinity;
    for (const cell of cells) {
      best = Math.max(best, moveValue(cell, depth, Math.max(alpha, best), beta));
      if (best >= beta) break;
    }
    return best;
  }

  function moveValue(cell: number, depth: number, alpha: number, beta: number): number {
    let worst = ending(false, true);
    for (const answer of arena.openExits(rival)) {
      const value = arena.trying(cell, answer, (ownDies, rivalDies) => {
        if (ownDies || rivalDies) return ending(ownDies, rivalDies);
        // Every tick spent after a meal earns a little, so that the meal is never put off.
        const early = arena.food ? 0 : RACE_TICK * (own.meals - mealsBefore);
        return early + positionValue(depth - 1, alpha - early, Math.min(beta, worst) - early);
      });
      worst = Math.min(worst, value);
      if (worst <= alpha) break;
    }
    return worst;
  }

  const mealsBefore = own.meals;
  let [choice] = exits;
  for (let depth = 1; depth <= DEEPEST; depth++) {
    let best = { cell: choice, value: -Infinity };
    for (const cell of [...exits].sort((a, b) => Number(b === choice) - Number(a === choice))) {
      if (depth > 1 && outOfTime()) return best.cell;
      const value = moveValue(cell, depth, best.value, Infinity);
      if (value > best.value) best = { cell, value };
    }
    // If every move loses to perfect play, the shallower choice still leaves the opponent room to err.
    if (depth > 1 && best.value < -WIN / 2) break;
    choice = best.cell;
  }
  return choice;
}
