import type { Point } from './board.ts';
import { cellOf, CELLS, cellsOf, pointOf, STEPS } from './cells.ts';

/** Why a point is closed to black. */
export type Foul = 'overline' | 'double_four' | 'double_three';

/** What a cell holds. To black, a white stone and the wall are alike. */
export const BLOCKED = 0;
export const EMPTY = 1;
export const BLACK = 2;

/** The first cell past the black stones that follow `cell`. */
function endOfRun(stones: Uint8Array, cell: number, step: number): number {
  let end = cell + step;
  while (stones[end] === BLACK) end += step;
  return end;
}

/** The length of the unbroken line that a black stone on `cell` is part of. */
function runLength(stones: Uint8Array, cell: number, step: number): number {
  return (endOfRun(stones, cell, step) - endOfRun(stones, cell, -step)) / step - 1;
}

function makesFive(stones: Uint8Array, cell: number): boolean {
  return STEPS.some((step) => runLength(stones, cell, step) === 5);
}

/** On how many of its two sides one more stone makes exactly five with the stone on `cell`. */
function waysToFive(stones: Uint8Array, cell: number, step: number): number {
  const isFive = (end: number): number => Number(stones[end] === EMPTY && runLength(stones, end, step) === 5);
  return isFive(endOfRun(stones, cell, step)) + isFive(endOfRun(stones, cell, -step));
}

/** An open four has two ways to five, and is still one four. */
function countFours(stones: Uint8Array, cell: number, step: number): number {
  const ways = waysToFive(stones, cell, step);
  return ways === 2 && runLength(stones, cell, step) === 4 ? 1 : ways;
}

function makesOpenFour(stones: Uint8Array, cell: number, step: number): boolean {
  if (stones[cell] !== EMPTY || runLength(stones, cell, step) !== 4) return false;
  // As in the Renju federation's rules, a stone that makes five on another line is no open four.
  if (makesFive(stones, cell)) return false;
  stones[cell] = BLACK;
  const isOpen = waysToFive(stones, cell, step) === 2;
  stones[cell] = EMPTY;
  return isOpen;
}

function hasTwoThrees(stones: Uint8Array, cell: number): boolean {
  const lines: number[][] = [];
  for (const step of STEPS) {
    const ends = [endOfRun(stones, cell, step), endOfRun(stones, cell, -step)];
    const fours = ends.filter((end) => makesOpenFour(stones, end, step));
    if (fours.length > 0) lines.push(fours);
  }
  // A three is real only if the stone that makes its open four is legal in turn.
  return lines.length > 1 && lines.filter((fours) => fours.some((end) => !foulAt(stones, end))).length > 1;
}

/** Judges a black stone on an empty cell. It leaves `stones` as it found them. */
export function foulAt(stones: Uint8Array, cell: number): Foul | null {
  if (makesFive(stones, cell)) return null;
  if (STEPS.some((step) => runLength(stones, cell, step) > 5)) return 'overline';

  stones[cell] = BLACK;
  let fours = 0;
  for (const step of STEPS) fours += countFours(stones, cell, step);
  const foul = fours > 1 ? 'double_four' : hasTwoThrees(stones, cell) ? 'double_three' : null;
  stones[cell] = EMPTY;
  return foul;
}

function stonesOf(size: number, moves: readonly Point[]): Uint8Array {
  const stones = new Uint8Array(CELLS);
  for (const cell of cellsOf(size)) stones[cell] = EMPTY;
  moves.forEach((move, index) => (stones[cellOf(move)] = index % 2 === 0 ? BLACK : BLOCKED));
  return stones;
}

/** Why black may not play an empty point, or `null` if it may. */
export function foulOf(size: number, moves: readonly Point[], point: Point): Foul | null {
  return foulAt(stonesOf(size, moves), cellOf(point));
}

/** Every foul takes at least two lines with a black stone within two points, or two such stones on one line. */
function isNearBlack(stones: Uint8Array, cell: number): boolean {
  let near = 0;
  for (const step of STEPS) {
    for (let offset = -2; offset <= 2; offset++) if (stones[cell + offset * step] === BLACK) near++;
  }
  return near > 1;
}

/** The points closed to black, row by row. */
export function forbiddenPoints(size: number, moves: readonly Point[]): Point[] {
  const stones = stonesOf(size, moves);
  const isForbidden = (cell: number): boolean =>
    stones[cell] === EMPTY && isNearBlack(stones, cell) && foulAt(stones, cell) !== null;
  return [...cellsOf(size)].filter(isForbidden).map(pointOf);
}
