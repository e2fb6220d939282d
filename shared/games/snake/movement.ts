import { OPPOSITE, type Heading, type Point } from './field.ts';
import type { Body, Food, Steer, Turn } from './state.ts';

const SHORTEST = 3;
const MOST_WAITING = 2;

const SHRINK_CELLS = 2;

/** Enough for a slow link at top speed. It bounds how many turns a state can hold. */
const MOST_TICKS_AHEAD = 8;

/** The turns that wait after a steer, once `ticksRun` ticks have run. The very same list if it is ignored. */
export function withTurn(
  heading: Heading,
  waiting: readonly Turn[],
  steer: Steer,
  ticksRun: number,
): readonly Turn[] {
  const earliest = Math.min(Math.max(steer.notBefore ?? 0, ticksRun + 1), ticksRun + MOST_TICKS_AHEAD);
  const last = waiting[waiting.length - 1] ?? { heading, tick: ticksRun };
  const isFull = waiting.filter(({ tick }) => tick >= earliest).length >= MOST_WAITING;
  if (isFull || steer.heading === last.heading || steer.heading === OPPOSITE[last.heading]) return waiting;
  return [...waiting, { heading: steer.heading, tick: Math.max(earliest, last.tick + 1) }];
}

export function headingAt(heading: Heading, waiting: readonly Turn[], tick: number): Heading {
  return waiting.reduce((before, turn) => (turn.tick <= tick ? turn.heading : before), heading);
}

export function lengthAfter(length: number, meal: Food['kind'] | null): number {
  if (meal === null) return length;
  return meal === 'normal' ? length + 1 : Math.max(SHORTEST, length - SHRINK_CELLS);
}

export function advance(body: Body, head: Point, meal: Food['kind'] | null): Body {
  return [head, ...body.slice(0, lengthAfter(body.length, meal) - 1)];
}
