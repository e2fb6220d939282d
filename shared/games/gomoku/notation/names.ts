import type { Point } from '../board.ts';

export function columnName(x: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + x);
}

/** Rows count from the bottom, as in Gomoku books. */
export function rowName(size: number, y: number): string {
  return String(size - y);
}

export function pointName(size: number, [x, y]: Point): string {
  return columnName(x) + rowName(size, y);
}
