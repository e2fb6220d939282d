export const SIZE = 15;
export const CELLS = SIZE * SIZE;

/** `[x, y]` from the top left. A step into a wall gives a point that is off the field. */
export type Point = readonly [number, number];

export const CENTRE: Point = [7, 7];

export const HEADINGS = ['up', 'down', 'left', 'right'] as const;
export type Heading = (typeof HEADINGS)[number];

export const OPPOSITE: Record<Heading, Heading> = { up: 'down', down: 'up', left: 'right', right: 'left' };

export const DIRECTION: Record<Heading, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function contains(points: readonly Point[], point: Point): boolean {
  return points.some((each) => samePoint(each, point));
}

export function isOnField([x, y]: Point): boolean {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE;
}

/** The point opposite, through the centre. */
export function mirror([x, y]: Point): Point {
  return [SIZE - 1 - x, SIZE - 1 - y];
}

export function step([x, y]: Point, heading: Heading, wrap: boolean): Point {
  const [dx, dy] = DIRECTION[heading];
  return [x + dx, wrap ? (y + dy + SIZE) % SIZE : y + dy];
}

/** The fewest steps from one point to another on an empty field. */
export function stepsBetween(a: Point, b: Point, wrap: boolean): number {
  const rows = Math.abs(a[1] - b[1]);
  return Math.abs(a[0] - b[0]) + (wrap ? Math.min(rows, SIZE - rows) : rows);
}

/** Cells are numbered in reading order. */
export function cellOf([x, y]: Point): number {
  return y * SIZE + x;
}

export function pointOf(cell: number): Point {
  return [cell % SIZE, Math.floor(cell / SIZE)];
}
