import { DIRECTIONS, type Point } from './board.ts';
import { MAX_SIZE } from './options.ts';

/**
 * A cell is a point's index in a grid with a wall all round, so that no walk along a line needs a bounds check.
 * Telling five from six takes a look this far from a point.
 */
export const WALL = 5;
export const STRIDE = 32;
export const ROWS = MAX_SIZE + 2 * WALL;
export const CELLS = STRIDE * ROWS;
/** A corner of the wall, so never a move. */
export const NO_CELL = 0;
export const STEPS = Int32Array.from(DIRECTIONS, ([dx, dy]) => dy * STRIDE + dx);

export const columnOf = (cell: number): number => cell & 31;
export const rowOf = (cell: number): number => cell >> 5;

export function cellOf([x, y]: Point): number {
  return (y + WALL) * STRIDE + x + WALL;
}

export function pointOf(cell: number): Point {
  return [columnOf(cell) - WALL, rowOf(cell) - WALL];
}

/** Every cell of a board, row by row. */
export function cellsOf(size: number): Int32Array {
  return new Int32Array(size * size).map((_, i) => cellOf([i % size, Math.floor(i / size)]));
}

/** In king's moves. */
export function distance(a: number, b: number): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}
