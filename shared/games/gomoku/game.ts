import type { Game } from '../game.ts';
import { PRESETS, type GomokuOptions } from './options.ts';
import { rules } from './rules.ts';
import { schemas } from './schemas.ts';
import type { GomokuAction, GomokuState, GomokuView } from './state.ts';

export const gomoku: Game<GomokuOptions, GomokuState, GomokuAction, GomokuView> = {
  id: 'gomoku',
  rulesVersion: 1,
  presets: PRESETS,
  defaultPreset: 'classic',
  clock: { initialMs: 600_000, incrementMs: 5_000 },
  schemas,
  rules,
  loadBot: async () => (await import('./bot/bot.ts')).bot,
};
