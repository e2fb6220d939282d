import { pick, seededRandom } from '../../random.ts';
import { cellOf, HEADINGS, isOnField, step, type Point } from './field.ts';
import type { SnakeState } from './state.ts';

export const FOOD_POINTS = 10;

const SHRINK_ONE_IN = 6;

/** In reading order, so that the draw does not depend on which seat a snake has. */
function reachablePoints({ snakes, obstacles, options }: SnakeState): Point[] {
  const seen = new Set([...obstacles, ...snakes.flatMap((snake) => snake.body)].map(cellOf));
  const queue = snakes.map((snake) => snake.body[0]);
  for (const point of queue) {
    for (const heading of HEADINGS) {
      const next = step(point, heading, options.wrap);
      if (!isOnField(next) || seen.has(cellOf(next))) continue;
      seen.add(cellOf(next));
      queue.push(next);
    }
  }
  return queue.slice(snakes.length).sort((a, b) => cellOf(a) - cellOf(b));
}

export function serveFood(state: SnakeState): SnakeState {
  if (state.food) return state;
  const points = reachablePoints(state);
  if (points.length === 0) return state;
  const random = seededRandom(`${state.seed}:food:${state.tick}`);
  const kind = random(SHRINK_ONE_IN) === 0 ? 'shrink' : 'normal';
  return { ...state, food: { at: pick(points, random), kind } };
}
