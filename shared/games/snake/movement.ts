import { OPPOSITE, type Heading, type Point } from './field.ts';
import type { Body, Food } from './state.ts';

export const SHORTEST = 3;
export const MOST_WAITING = 2;

const SHRINK_CELLS = 2;

/** Whether a turn joins those waiting, or is ignored. */
export function takesTurn(heading: Heading, waiting: readonly Heading[], turn: Heading): boolean {
  const before = waiting[waiting.length - 1] ?? heading;
  return waiting.length < MOST_WAITING && turn !== before && turn !== OPPOSITE[before];
}

export function lengthAfter(length: number, meal: Food['kind'] | null): number {
  if (meal === null) return length;
  return meal === 'normal' ? length + 1 : Math.max(SHORTEST, length - SHRINK_CELLS);
}

export function advance(body: Body, head: Point, meal: Food['kind'] | null): Body {
  return [head, ...body.slice(0, lengthAfter(body.length, meal) - 1)];
}
