import type { Game } from '../game.ts';
import { records } from './notation/records.ts';
import { PRESETS, type GomokuOptions } from './options.ts';
import { rules } from './rules.ts';
import { freestyleSchemas, schemas } from './schemas.ts';
import type { GomokuAction, GomokuState, GomokuView } from './state.ts';
import { drawText } from './text.ts';

type Gomoku = Game<GomokuOptions, GomokuState, GomokuAction, GomokuView>;

/** Version 1 had no `rule`. Its schemas read a match as free-style, which today's rules play as it did. */
const freestyleOnly: Gomoku = {
  id: 'gomoku',
  rulesVersion: 1,
  presets: PRESETS,
  defaultPreset: 'classic',
  clock: { initialMs: 600_000, incrementMs: 5_000 },
  schemas: freestyleSchemas,
  rules,
  drawText,
  loadBot: async () => (await import('./bot/bot.ts')).bot,
};

export const gomoku: Gomoku = {
  ...freestyleOnly,
  rulesVersion: 2,
  previous: {
    game: freestyleOnly,
    upgradeOptions: (options) => freestyleSchemas.options.parse(options),
    upgradeState: (state) => freestyleSchemas.state.parse(state),
  },
  schemas,
  records,
  loadOutsideEngine: async () => (await import('./piskvork-player.ts')).createOutsideEngine,
  loadEngine: async () => (await import('./bot/engine.ts')).engine,
};
