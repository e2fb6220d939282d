import { contains, SIZE, type Point } from './field.ts';
import type { SnakeView } from './view.ts';

/** Seat 0's snake is `A`, with a body of `a`, and seat 1's is `B`. */
export function drawText({ snakes, food, obstacles, tick }: SnakeView): string {
  function markAt(point: Point): string {
    for (const [seat, { body }] of snakes.entries()) {
      if (contains(body, point)) return (contains([body[0]], point) ? 'AB' : 'ab').charAt(seat);
    }
    return contains(obstacles, point)
      ? '#'
      : contains(
            food.map(({ at }) => at),
            point,
          )
        ? '*'
        : '.';
  }
  const line = Array.from({ length: SIZE }, (_, index) => index);
  const rows = line.map((y) => line.map((x) => markAt([x, y])).join(' '));
  return [`Tick ${tick}, score ${snakes.map(({ score }) => score).join(' to ')}`, ...rows].join('\n');
}
