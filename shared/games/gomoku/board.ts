import type { Rule } from './options.ts';

export const COLOURS = ['black', 'white'] as const;
export type Colour = (typeof COLOURS)[number];

/** `[x, y]` from 0, with the origin at the top left. */
export type Point = readonly [number, number];

/** One step along a row, a column and each diagonal. */
export const DIRECTIONS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const STONES_TO_WIN = 5;

/** Colours alternate from black, so a stone's place among the moves gives its colour. */
export function colourOfMove(index: number): Colour {
  return index % 2 === 0 ? 'black' : 'white';
}

export function isOnBoard(size: number, [x, y]: Point): boolean {
  return x >= 0 && x < size && y >= 0 && y < size;
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function colourAt(moves: readonly Point[], point: Point): Colour | null {
  const index = moves.findIndex((move) => isSamePoint(move, point));
  return index < 0 ? null : colourOfMove(index);
}

/** The winning line that the last stone completes, from end to end. Of several, it is the longest. */
export function winningLine(moves: readonly Point[], rule: Rule): Point[] | null {
  const last = moves[moves.length - 1];
  if (!last) return null;
  const colour = colourOfMove(moves.length - 1);

  function runFrom([x, y]: Point, dx: number, dy: number): Point[] {
    const next: Point = [x + dx, y + dy];
    return colourAt(moves, next) === colour ? [next, ...runFrom(next, dx, dy)] : [];
  }

  const lines = DIRECTIONS.map(([dx, dy]) => [
    ...runFrom(last, -dx, -dy).reverse(),
    last,
    ...runFrom(last, dx, dy),
  ]);
  const mayBeLonger = rule === 'freestyle' || (rule === 'renju' && colour === 'white');
  const winning = lines.filter(({ length }) =>
    mayBeLonger ? length >= STONES_TO_WIN : length === STONES_TO_WIN,
  );
  return winning.sort((a, b) => b.length - a.length)[0] ?? null;
}
