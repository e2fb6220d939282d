import type { Game } from '../game.ts';
import { PRESETS, type Options } from './options.ts';
import { solo } from './points.ts';
import { rules, type Action, type State, type View } from './rules.ts';
import { schemas } from './schemas.ts';
import { drawText } from './text.ts';

export const bulls: Game<Options, State, Action, View> = {
  id: 'bulls',
  rulesVersion: 1,
  presets: PRESETS,
  defaultPreset: 'standard',
  clock: { initialMs: 8 * 60_000, incrementMs: 15_000 },
  schemas,
  rules,
  solo,
  daily: { preset: 'standard', tries: PRESETS.standard.tries },
  hasCoach: true,
  drawText,
  loadBot: async () => (await import('./bot.ts')).createBot(),
  loadAnalyst: async () => (await import('./analysis.ts')).analyst,
  loadReviewer: async () => (await import('./report.ts')).reviewer,
  loadStrategist: async () => (await import('./strategy.ts')).strategist,
};
