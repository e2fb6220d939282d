import type { Seat } from '../../seat.ts';
import { contains, HEADINGS, isOnField, OPPOSITE, step, type Heading, type Point } from './field.ts';
import type { SnakeOptions } from './state.ts';
import type { SnakeView } from './view.ts';

/** The steps of a seat's snake that lead to a point where nothing is now. */
export function safeSteps(
  { wrap }: SnakeOptions,
  { snakes, obstacles }: SnakeView,
  seat: Seat,
): { heading: Heading; to: Point }[] {
  const own = snakes[seat];
  if (!own) return [];
  const taken = [...obstacles, ...snakes.flatMap(({ body }) => body)];
  return HEADINGS.filter((heading) => heading !== OPPOSITE[own.heading])
    .map((heading) => ({ heading, to: step(own.body[0], heading, wrap) }))
    .filter(({ to }) => isOnField(to) && !contains(taken, to));
}
