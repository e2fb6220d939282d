import type { Random } from '../../../random.ts';
import { pointOf, stepsBetween } from '../field.ts';
import type { Arena } from './arena.ts';

const DAYDREAM_ONE_IN = 3;

function nearest(exits: readonly number[], distanceOf: (cell: number) => number): number | undefined {
  const least = Math.min(...exits.map(distanceOf));
  return exits.find((cell) => distanceOf(cell) === least);
}

/** Easy: heads for the food as the crow flies, and now and then forgets to turn. */
export function greedyExit({ food }: Arena, exits: readonly number[], random: Random): number | undefined {
  if (!food || random(DAYDREAM_ONE_IN) === 0) return exits[0];
  return nearest(exits, (cell) => stepsBetween(pointOf(cell), pointOf(food.cell), false));
}

/** Medium: takes a shortest path to the food, round obstacles and bodies, and looks one tick ahead for danger. */
export function pathExit(arena: Arena, exits: readonly number[]): number | undefined {
  const onward = (cell: number): number[] => [0, 1, 2, 3].map((direction) => arena.exit(cell, direction));
  const distances = new Map(arena.food ? [[arena.food.cell, 0]] : []);
  for (const [cell, distance] of distances) {
    for (const next of onward(cell)) {
      if (arena.isOpen(next, 1) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  const contested = arena.own.length > arena.rival.length ? [] : arena.openExits(arena.rival);
  const safe = exits.filter(
    (cell) => !contested.includes(cell) && onward(cell).some((next) => arena.isOpen(next, 2)),
  );
  return nearest(safe.length > 0 ? safe : exits, (cell) => distances.get(cell) ?? Infinity);
}
