import type { Game } from '../game.ts';
import { meta } from './meta.ts';
import type { Options } from './options.ts';
import { solo } from './points.ts';
import { race } from './race.ts';
import { rules, type Action, type State, type View } from './rules.ts';
import { schemas } from './schemas.ts';
import { drawText } from './text.ts';

const bulls: Game<Options, State, Action, View> = {
  ...meta,
  module: 'bulls/game.js',
  rulesVersion: 1,
  schemas,
  rules,
  isCostlyToReplay: ({ slippery }) => slippery,
  solo,
  race,
  loadBot: async () => (await import('./bot.ts')).createBot(),
  extras: {
    analysis: {
      load: async () => (await import('./analysis.ts')).analyst,
      aborted: (seats) => ({ seats: seats.map(() => []) }),
    },
    loadReviewer: async () => (await import('./report.ts')).reviewer,
    commands: {
      strategy: {
        arguments: 'PRESET',
        summary: 'Print the hard bot’s guesses for every secret of a preset.',
        async run([preset = ''], _flags, terminal) {
          for (const line of (await import('./strategy.ts')).strategyLines(preset))
            await terminal.print(line);
        },
      },
    },
    drawText,
  },
};

export default bulls;
