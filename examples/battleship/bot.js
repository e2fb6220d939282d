// @ts-check
import { cellsOf, LENGTHS, SIZE } from './screen/fleet.js';

const CELLS = [...Array(SIZE * SIZE).keys()];

/**
 * Easy fires anywhere, and seldom follows up a hit. Medium always does. Hard also hunts where most of the
 * ways to lay the remaining ships cross.
 * @param {import('./game.js').SeaView} sea
 * @param {'easy' | 'medium' | 'hard'} level
 */
export function bestTarget({ shots, hits, sunk }, level) {
  const wounds = hits.filter((cell) => !sunk.flat().includes(cell));
  const lengths = [...LENGTHS];
  for (const ship of sunk) lengths.splice(lengths.indexOf(ship.length), 1);

  const weights = CELLS.map(() => Math.random());
  const aims = level === 'hard' || (wounds.length > 0 && (level === 'medium' || Math.random() < 0.15));
  for (const length of aims ? lengths : [])
    for (const berth of CELLS.flatMap((cell) => [true, false].map((down) => ({ cell, down })))) {
      const ship = cellsOf(berth, length);
      if (ship.some((cell) => shots.includes(cell) && !wounds.includes(cell))) continue;
      // A ship that would explain the hits so far is far likelier than one that would not.
      const weight = 50 ** ship.filter((cell) => wounds.includes(cell)).length;
      for (const cell of ship) weights[cell] += weight;
    }
  return CELLS.filter((cell) => !shots.includes(cell)).reduce((best, cell) =>
    weights[cell] > weights[best] ? cell : best,
  );
}
