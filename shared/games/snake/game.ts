import type { Game } from '../game.ts';
import { meta } from './meta.ts';
import { realTime, rules, solo } from './rules.ts';
import { schemas } from './schemas.ts';
import type { SnakeAction, SnakeOptions, SnakeState } from './state.ts';
import type { SnakeView } from './view.ts';
import { drawText } from './text.ts';

const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeView> = {
  ...meta,
  module: 'snake/game.js',
  rulesVersion: 1,
  schemas,
  rules,
  realTime,
  solo,
  loadBot: async () => (await import('./bot/bot.ts')).bot,
  extras: { replay: ({ seed }) => ({ seed }), drawText },
};

export default snake;
