import { contains, isOnField, samePoint, step, type Heading, type Point } from './field.ts';
import { FOOD_POINTS, serveFood } from './food.ts';
import { advance, headingAt } from './movement.ts';
import { settleObstacles, tickMsOf } from './stages.ts';
import type { Body, Crash, Snake, SnakeState } from './state.ts';

interface Move {
  snake: Snake;
  heading: Heading;
  body: Body;
  eats: boolean;
}

function planMoves({ snakes, food, options, tick }: SnakeState): Move[] {
  const aims = snakes.map((snake) => {
    const heading = headingAt(snake.heading, snake.waiting, tick + 1);
    return { snake, heading, head: step(snake.body[0], heading, options.wrap) };
  });
  const atFood = aims.filter(({ head }) => food && samePoint(head, food.at));
  return aims.map((aim) => {
    const { snake, heading, head } = aim;
    const meal = food && atFood.length === 1 && atFood[0] === aim ? food.kind : null;
    return { snake, heading, body: advance(snake.body, head, meal), eats: meal !== null };
  });
}

function crashOf(move: Move, rival: Move | undefined, obstacles: readonly Point[]): Crash | null {
  const [head, ...rest] = move.body;
  if (!isOnField(head)) return 'wall';
  if (contains(obstacles, head)) return 'obstacle';
  if (contains(rest, head)) return 'self';
  if (!rival) return null;
  const [rivalHead, ...rivalRest] = rival.body;
  const swapped = samePoint(head, rival.snake.body[0]) && samePoint(rivalHead, move.snake.body[0]);
  if (swapped) return 'head_on';
  if (contains(rivalRest, head)) return 'opponent';
  return samePoint(head, rivalHead) && move.snake.body.length <= rival.snake.body.length ? 'head_on' : null;
}

function moveSnakes(state: SnakeState): SnakeState {
  const moves = planMoves(state);
  const snakes = moves.map((move): Snake => {
    const { snake, heading, body, eats } = move;
    const rival = moves.find((other) => other !== move);
    const crash = crashOf(move, rival, state.obstacles);
    if (crash) return { ...snake, heading, waiting: [], crash };
    const score = snake.score + (eats ? FOOD_POINTS : 0);
    const waiting = snake.waiting.filter(({ tick }) => tick > state.tick + 1);
    return { ...snake, heading, waiting, body, score };
  });
  return {
    ...state,
    tick: state.tick + 1,
    playedMs: state.playedMs + tickMsOf(state),
    snakes,
    food: moves.some((move) => move.eats) ? null : state.food,
  };
}

/** One step of every snake. A crash freezes the field as it is. */
export function runTick(state: SnakeState): SnakeState {
  const moved = moveSnakes(state);
  return moved.snakes.some((snake) => snake.crash) ? moved : serveFood(settleObstacles(moved));
}
