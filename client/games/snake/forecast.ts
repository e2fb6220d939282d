import { contains, isOnField, samePoint, step, type Heading } from '../../../shared/games/snake/field.ts';
import { advance, takesTurn } from '../../../shared/games/snake/movement.ts';
import type { Body, Food } from '../../../shared/games/snake/state.ts';
import type { SeenSnake, SnakeView } from '../../../shared/games/snake/view.ts';

/** A turn that the server has not yet shown in a view. */
export interface PlannedTurn {
  heading: Heading;
  /** The first tick that may use it. */
  tick: number;
}

export interface Forecast {
  body: Body;
  heading: Heading;
  waiting: Heading[];
  food: Food | undefined;
}

/**
 * Where the player's snake will be after `tick`. Only the server may kill it: before anything deadly, it stops.
 */
export function forecast(
  view: SnakeView,
  own: SeenSnake,
  planned: readonly PlannedTurn[],
  tick: number,
  wrap: boolean,
): Forecast {
  let { body, heading } = own;
  let [food] = view.food;
  const turns = (own.waiting ?? []).map((each) => ({ heading: each, tick: view.tick }));
  // A view may show a turn before its answer arrives. It then repeats the last heading, and drops out here.
  for (const turn of planned) {
    if (takesTurn(turns[turns.length - 1]?.heading ?? heading, [], turn.heading)) turns.push(turn);
  }
  for (let next = view.tick + 1; next <= tick; next++) {
    if (turns[0] && turns[0].tick <= next) heading = turns.shift()?.heading ?? heading;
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
  return { body, heading, waiting: turns.map((turn) => turn.heading), food };
}
