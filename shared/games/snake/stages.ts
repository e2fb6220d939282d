import { contains, mirror, samePoint, stepsBetween, type Point } from './field.ts';
import { layoutOf } from './layouts.ts';
import type { SnakeState } from './state.ts';

export const TOP_STARTING_STAGE = 9;
export const TOP_SPEED = 9;
const POINTS_PER_STAGE = 100;

/** A new obstacle keeps further than this from every head, so that there is time to see it. */
const CLEARANCE_STEPS = 3;

function stagesCleared({ snakes }: SnakeState): number {
  return Math.floor(Math.max(...snakes.map((snake) => snake.score)) / POINTS_PER_STAGE);
}

export function stageOf(state: SnakeState): number {
  return state.options.stage + stagesCleared(state);
}

export function speedOf(state: SnakeState): number {
  return Math.min(TOP_SPEED, state.options.speed + stagesCleared(state));
}

export function tickMsOf(state: SnakeState): number {
  return 200 - 15 * (speedOf(state) - 1);
}

/** The last stage's obstacles leave at once. Each new one lands together with its mirror, when both can. */
export function settleObstacles(state: SnakeState): SnakeState {
  const { snakes, food, obstacles, options } = state;
  const hasRoom = (point: Point): boolean =>
    !(food && samePoint(food.at, point)) &&
    snakes.every(
      ({ body }) => !contains(body, point) && stepsBetween(body[0], point, options.wrap) > CLEARANCE_STEPS,
    );
  return {
    ...state,
    obstacles: layoutOf(stageOf(state)).filter(
      (point) => contains(obstacles, point) || (hasRoom(point) && hasRoom(mirror(point))),
    ),
  };
}
