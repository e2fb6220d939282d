import type { Game } from '../game.ts';
import { meta } from './meta.ts';
import { files } from './notation/records.ts';
import type { GomokuOptions } from './options.ts';
import { piskvork } from './piskvork-player.ts';
import { rules } from './rules.ts';
import { freestyleSchemas, schemas } from './schemas.ts';
import type { GomokuAction, GomokuState, GomokuView } from './state.ts';
import { drawText } from './text.ts';

type Gomoku = Game<GomokuOptions, GomokuState, GomokuAction, GomokuView>;

/** Version 1 had no `rule`. Its schemas read a match as free-style, which today's rules play as it did. */
const freestyleOnly: Gomoku = {
  ...meta,
  module: 'gomoku/game.js',
  rulesVersion: 1,
  schemas: freestyleSchemas,
  rules,
  loadBot: async () => (await import('./bot/bot.ts')).bot,
};

const gomoku: Gomoku = {
  ...freestyleOnly,
  rulesVersion: 2,
  previous: {
    game: freestyleOnly,
    upgradeOptions: (options) => freestyleSchemas.options.parse(options),
    upgradeState: (state) => freestyleSchemas.state.parse(state),
  },
  schemas,
  extras: {
    files,
    commands: {
      engine: {
        arguments: '',
        flags: { '--cpu-time': 'Count time as CPU time, for measuring on a busy machine.' },
        summary: 'Run the hard Gomoku bot as a Piskvork engine on the standard streams.',
        async run(_args, { cpuTime }, terminal) {
          const { startEngine } = await import('./bot/engine.ts');
          await startEngine({ ...terminal, now: cpuTime ? terminal.cpuNow : terminal.now }).converse(
            terminal,
          );
        },
      },
    },
    protocols: { piskvork },
    drawText,
  },
};

export default gomoku;
