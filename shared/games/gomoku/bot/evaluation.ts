import { CELLS, distance, NO_CELL, STEPS, STRIDE } from '../cells.ts';
import type { Grid } from './grid.ts';
import { BUILD_UP, FOUR_THREE, THREAT_KINDS } from './threats.ts';
import { WEIGHTS } from './weights.ts';

/** A score of this much means odds of e to 1 on winning. */
export const SCORE_UNIT = 256;
/** The weights of the evaluation are finer than its result, since hundreds are added up. */
export const WORTH_UNIT = 4 * SCORE_UNIT;
/** A move with this much more promise is e times as likely to be the best. */
export const PROMISE_UNIT = 64;

/** Counts of a threat beyond this add only what the points themselves are worth. */
const MAX_COUNT = 3;
export const COUNT_FEATURES = 2 * THREAT_KINDS * (MAX_COUNT + 1);
const COUNT_WORTHS = Int32Array.from({ length: COUNT_FEATURES }, (_, index) => WEIGHTS.counts[index] ?? 0);

/** The weight for how many points offer a threat to the side to move (`who` is 0) or to the other (1). */
export function countFeature(grid: Grid, who: number, threat: number): number {
  const count = Math.min(MAX_COUNT, grid.count(grid.side ^ who, threat));
  return (who * THREAT_KINDS + threat) * (MAX_COUNT + 1) + count;
}

/** For the side to move, in a position where neither side has a four or an open three on the board. */
export function evaluate(grid: Grid): number {
  let worth = grid.worth();
  for (let threat = BUILD_UP; threat <= FOUR_THREE; threat++) {
    worth +=
      (COUNT_WORTHS[countFeature(grid, 0, threat)] ?? 0) + (COUNT_WORTHS[countFeature(grid, 1, threat)] ?? 0);
  }
  return worth >> 2;
}

const MAX_NEAR = 5;
/** For each of the last two stones: by distance, off its lines and on them. 0 is far away. */
export const NEAR_KINDS = 2 * (MAX_NEAR + 1);

/** By the difference of two cells, plus `CELLS`. */
const NEARNESS = new Uint8Array(2 * CELLS).map((_, index) => {
  const middle = 15 * STRIDE + 15;
  const offset = index - CELLS;
  const apart = distance(middle, middle + offset);
  const isInLine = STEPS.some((step) => Math.abs(step * apart) === Math.abs(offset));
  return apart > MAX_NEAR ? 0 : 2 * apart + Number(isInLine);
});

export function nearness(cell: number, stone: number): number {
  return stone === NO_CELL ? 0 : (NEARNESS[cell - stone + CELLS] ?? 0);
}

const NEAR_PROMISES = Int32Array.from({ length: 2 * NEAR_KINDS }, (_, index) => WEIGHTS.near[index] ?? 0);

/** What a cell gains in promise by lying near the opponent's last stone, and the mover's own before it. */
export function nearPromise(cell: number, last: number, beforeLast: number): number {
  return (
    (NEAR_PROMISES[nearness(cell, last)] ?? 0) + (NEAR_PROMISES[NEAR_KINDS + nearness(cell, beforeLast)] ?? 0)
  );
}
