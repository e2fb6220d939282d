import type { Point } from './board.ts';
import type { GomokuOptions } from './options.ts';
import type { GomokuView } from './state.ts';

/** Where the next stone may go, in reading order. */
export function legalPoints({ size }: GomokuOptions, { moves, forbidden = [] }: GomokuView): Point[] {
  const closed = new Set([...moves, ...forbidden].map(([x, y]) => y * size + x));
  return Array.from({ length: size * size }, (_, cell) => cell)
    .filter((cell) => !closed.has(cell))
    .map((cell) => [cell % size, Math.floor(cell / size)]);
}
