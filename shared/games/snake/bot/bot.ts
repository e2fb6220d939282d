import type { Bot } from '../../game.ts';
import { contains, HEADINGS, isOnField, step } from '../field.ts';
import type { SnakeAction, SnakeOptions } from '../state.ts';
import type { SnakeView } from '../view.ts';

export const bot: Bot<SnakeOptions, SnakeAction, SnakeView> = {
  choose({ view, seat, options }) {
    if (view.phase === 'ready') return { type: 'ready' };
    const own = view.snakes[seat];
    if (!own || view.phase !== 'running') return null;
    const taken = [...view.obstacles, ...view.snakes.flatMap((snake) => snake.body)];
    const heading = [own.heading, ...HEADINGS].find((each) => {
      const next = step(own.body[0], each, options.wrap);
      return isOnField(next) && !contains(taken, next);
    });
    return heading && heading !== own.heading ? { type: 'steer', heading } : null;
  },
};
