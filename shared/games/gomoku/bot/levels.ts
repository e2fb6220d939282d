import { pick, type Random } from '../../../random.ts';
import type { BotLevel } from '../../game.ts';
import { NO_CELL } from '../cells.ts';
import type { Budget } from './budget.ts';
import { evaluate, PROMISE_UNIT } from './evaluation.ts';
import type { Grid } from './grid.ts';
import { candidates, defences, MoveQueue } from './moves.ts';
import { Memory } from './table.ts';
import { think } from './think.ts';
import { THREE, THREE_AND_MORE, UNSTOPPABLE, WIN } from './threats.ts';

export interface Level {
  move(grid: Grid, random: Random, budget: Budget): number;
  /** How good the position is for the side to move, on the scale of `evaluate`. */
  appraise(grid: Grid, random: Random, budget: Budget): number;
}

function isThree(grid: Grid, cell: number): boolean {
  const threat = grid.threat(grid.side, cell);
  return threat === THREE || threat === THREE_AND_MORE;
}

/** Sees the opponent's four three times in four and an open three half the time, and never plans a fork. */
const easy: Level = {
  move(grid, random) {
    const { side } = grid;
    const urgent = grid.find(side, WIN) || (random(4) > 0 ? grid.find(side ^ 1, WIN) : NO_CELL);
    if (urgent && grid.allows(urgent)) return urgent;
    // Without this it could wander for ever beside its own open three.
    const finish = grid.count(side ^ 1, WIN) === 0 ? grid.find(side, UNSTOPPABLE) : NO_CELL;
    if (finish) return finish;
    const isPressed = grid.count(side ^ 1, UNSTOPPABLE) > 0;
    const watched = random(isPressed ? 2 : 5) === 0 ? side ^ 1 : side;
    const answers = isPressed && watched !== side ? defences(grid).drain() : [];
    if (answers.length > 0) return pick(answers.slice(0, 4), random);
    const queue = new MoveQueue();
    for (const cell of grid.cells)
      if (grid.isEmpty(cell) && grid.allows(cell)) queue.add(cell, grid.appeal(watched, cell));
    const cells = queue.drain();
    const threes = watched !== side ? [] : cells.filter((cell) => isThree(grid, cell));
    return pick((threes.length > 0 ? threes : cells).slice(0, 4), random);
  },
  appraise: (_, random) => random(401) - 200,
};

/** Two new twos promise more than one three, so without this a bot that does not look ahead may never attack. */
const INITIATIVE = PROMISE_UNIT;

function urge(grid: Grid, cell: number): number {
  return grid.promise(cell) + (isThree(grid, cell) ? INITIATIVE : 0);
}

/** Plays the most promising point without looking ahead; chance decides between near equals. */
const medium: Level = {
  move(grid, random) {
    const cells = candidates(grid);
    const least = Math.max(...cells.map((cell) => urge(grid, cell))) - PROMISE_UNIT / 4;
    return pick(
      cells.filter((cell) => urge(grid, cell) >= least),
      random,
    );
  },
  appraise: evaluate,
};

const memory = new Memory();

const hard: Level = {
  move(grid, _, budget) {
    const cells = candidates(grid);
    return cells.length === 1 ? cells[0] : think(grid, cells, budget, memory).cell;
  },
  appraise: (grid, _, budget) => think(grid, candidates(grid), budget, memory).score,
};

export const LEVELS: Record<BotLevel, Level> = { easy, medium, hard };
