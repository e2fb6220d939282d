import type { Game } from '../game.ts';
import { realTime, rules, solo } from './rules.ts';
import { schemas } from './schemas.ts';
import type { SnakeAction, SnakeOptions, SnakeState } from './state.ts';
import type { SnakeView } from './view.ts';
import { drawText } from './text.ts';

export const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeView> = {
  id: 'snake',
  rulesVersion: 1,
  presets: { classic: { stage: 1, speed: 1, wrap: false } },
  defaultPreset: 'classic',
  clock: null,
  schemas,
  rules,
  realTime,
  solo,
  replayExtras: ({ seed }) => ({ seed }),
  drawText,
  loadBot: async () => (await import('./bot/bot.ts')).bot,
};
