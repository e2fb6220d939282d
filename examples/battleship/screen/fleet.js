// @ts-check
// What the rules, the bot and the screen all know. It holds no secret, so it may stand in the screen's folder.

/** @typedef {{ cell: number, down: boolean }} Berth A ship's first cell, counted along the rows, and its direction. */

export const SIZE = 8;
export const LENGTHS = [5, 4, 3, 3, 2];

/** @type {(berth: Berth, length: number) => number[]} None, if the ship would not fit on the sea. */
export function cellsOf({ cell, down }, length) {
  const first = down ? Math.floor(cell / SIZE) : cell % SIZE;
  if (!isCell(cell) || first + length > SIZE) return [];
  return Array.from({ length }, (_, step) => cell + step * (down ? SIZE : 1));
}

/** @type {(cell: number) => boolean} */
export const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < SIZE * SIZE;

/** @type {(fleet: Berth[]) => number[][] | null} Each ship's cells, unless one sticks out or lies on another. */
export function shipsOf(fleet) {
  const ships = fleet.map((berth, ship) => cellsOf(berth, LENGTHS[ship]));
  const cells = ships.flat();
  return ships.every((ship) => ship.length > 0) && new Set(cells).size === cells.length ? ships : null;
}

/** @type {() => Berth[]} */
export function randomFleet() {
  for (;;) {
    const fleet = LENGTHS.map(() => ({
      cell: Math.floor(Math.random() * SIZE * SIZE),
      down: Math.random() < 0.5,
    }));
    if (shipsOf(fleet)) return fleet;
  }
}
