import { contains, isOnField, samePoint, step, type Heading } from '../../../shared/games/snake/field.ts';
import { advance, headingAt, withTurn } from '../../../shared/games/snake/movement.ts';
import type { Body, Food, Steer, Turn } from '../../../shared/games/snake/state.ts';
import type { SeenSnake, SnakeView } from '../../../shared/games/snake/view.ts';

export interface Forecast {
  body: Body;
  heading: Heading;
  food: Food | undefined;
}

/** The turns that will be waiting once the server has these steers too. */
export function turnsAfter({ tick }: SnakeView, own: SeenSnake, steers: readonly Steer[]): readonly Turn[] {
  const waiting = (own.waiting ?? []).map((heading, index) => ({
    heading,
    tick: own.waitingTicks?.[index] ?? tick,
  }));
  // A view may show a steer before its answer arrives. It then repeats the last heading, and drops out here.
  return steers.reduce<readonly Turn[]>((turns, steer) => withTurn(own.heading, turns, steer, tick), waiting);
}

/**
 * Where the player's snake will be after `tick`. Only the server may kill it: before anything deadly, it stops.
 */
export function forecast(
  view: SnakeView,
  own: SeenSnake,
  turns: readonly Turn[],
  tick: number,
  wrap: boolean,
): Forecast {
  let { body, heading } = own;
  let [food] = view.food;
  for (let next = view.tick + 1; next <= tick; next++) {
    heading = headingAt(heading, turns, next);
    const head = step(body[0], heading, wrap);
    const meal = food && samePoint(food.at, head) ? food.kind : null;
    const moved = advance(body, head, meal);
    const rivals = view.snakes.flatMap((snake) =>
      snake === own ? [] : snake.body.slice(0, view.tick - next),
    );
    if (!isOnField(head) || contains([...view.obstacles, ...rivals, ...moved.slice(1)], head)) break;
    body = moved;
    if (meal) food = undefined;
  }
  return { body, heading, food };
}
