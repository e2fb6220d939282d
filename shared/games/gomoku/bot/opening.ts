import { pick, shuffled, type Random } from '../../../random.ts';
import { cellOf, distance } from '../cells.ts';
import type { Budget } from './budget.ts';
import type { Grid } from './grid.ts';
import type { Level } from './levels.ts';

/** Each needs a search of its own, and among this many one is nearly always fair. */
const STONES_TRIED = 12;

function emptyCellsNear(grid: Grid, cell: number, reach: number): number[] {
  return [...grid.cells].filter((other) => grid.isEmpty(other) && distance(cell, other) <= reach);
}

function centreOf(grid: Grid): number {
  const middle = Math.floor(grid.size / 2);
  return cellOf([middle, middle]);
}

/** One of the first three stones of a free opening: at random, but close to the fight and not towards the edge. */
export function freeOpeningStone(grid: Grid, random: Random): number {
  const centre = centreOf(grid);
  const [first] = grid.played;
  if (first === undefined) return pick(emptyCellsNear(grid, centre, 1), random);
  const limit = Math.max(2, distance(first, centre));
  const near = emptyCellsNear(grid, first, 1);
  const inward = near.filter((cell) => distance(cell, centre) <= limit);
  return pick(inward, random);
}

/** A stone that leaves the balance of a Swap2 opening to the one after it. */
export function looseStone(grid: Grid, random: Random): number {
  const [first] = grid.played;
  return pick(emptyCellsNear(grid, first ?? centreOf(grid), first ? 2 : 3), random);
}

/** The last stone before the opponent chooses a colour: the one that makes the choice matter least. */
export function balancingStone(grid: Grid, level: Level, random: Random, budget: Budget): number {
  const cells = shuffled(emptyCellsNear(grid, grid.played[0] ?? centreOf(grid), 5), random).slice(
    0,
    STONES_TRIED,
  );
  const tried = cells.map((cell, index) => {
    grid.place(cell);
    const score = level.appraise(grid, random, budget.part(1 / (cells.length - index)));
    grid.takeBack();
    return { cell, bias: Math.abs(score) };
  });
  return tried.reduce((fairest, next) => (next.bias < fairest.bias ? next : fairest)).cell;
}
