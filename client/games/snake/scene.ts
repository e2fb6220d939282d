import { contains, samePoint, SIZE, type Heading, type Point } from '../../../shared/games/snake/field.ts';
import { layoutOf } from '../../../shared/games/snake/layouts.ts';
import type { Body, Food } from '../../../shared/games/snake/state.ts';
import type { SnakeView } from '../../../shared/games/snake/view.ts';

export interface SnakeFigure {
  /** Its centre line, head first, in cells. Over a joined edge it runs on past the field instead of jumping. */
  line: Point[];
  /** Where it looks: a turn shows here before the body gets to it. */
  facing: Heading;
  turning: boolean;
  alive: boolean;
}

/** Everything that one frame shows. */
export interface Scene {
  snakes: SnakeFigure[];
  food: Food[];
  obstacles: readonly Point[];
  /** Obstacles of this stage that are waiting to land. */
  coming: Point[];
  /** Whether the next frame will differ. */
  moving: boolean;
}

function unwrapped(points: readonly Point[]): Point[] {
  let lastY = points[0]?.[1] ?? 0;
  return points.map(([x, y]) => {
    lastY = y + SIZE * Math.round((lastY - y) / SIZE);
    return [x, lastY];
  });
}

function along(trail: readonly Point[], distance: number): Point {
  const index = Math.floor(distance);
  const [x, y] = trail[index] ?? [0, 0];
  const [toX, toY] = trail[index + 1] ?? [x, y];
  return [x + (toX - x) * (distance - index), y + (toY - y) * (distance - index)];
}

/** A snake's centre line, part of the way through one step. */
export function lineBetween(from: Body, to: Body, fraction: number): Point[] {
  if (samePoint(from[0], to[0]) || !samePoint(from[0], to[1] ?? to[0])) return unwrapped(to);
  const trail = unwrapped([to[0], ...from]);
  const tail = from.length + (to.length - 1 - from.length) * fraction;
  return [along(trail, 1 - fraction), ...trail.slice(1, Math.ceil(tail)), along(trail, tail)];
}

export function stillScene(view: SnakeView): Scene {
  return {
    snakes: view.snakes.map(({ body, heading, alive }) => ({
      line: unwrapped(body),
      facing: heading,
      turning: false,
      alive,
    })),
    food: view.food,
    obstacles: view.obstacles,
    coming: layoutOf(view.stage).filter((point) => !contains(view.obstacles, point)),
    moving: false,
  };
}

/** Part of the way from one tick to the next. */
export function sceneBetween(from: SnakeView, to: SnakeView, fraction: number): Scene {
  return {
    ...stillScene(from),
    snakes: to.snakes.map(({ body, heading }, seat) => ({
      line: lineBetween(from.snakes[seat]?.body ?? body, body, fraction),
      facing: heading,
      turning: false,
      alive: true,
    })),
    moving: true,
  };
}
