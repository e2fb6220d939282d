import { once } from 'node:events';
import { GAMES } from '../../shared/games/registry.ts';
import { HostError } from '../base/errors.ts';
import type { Command } from './command.ts';

async function printStrategy([preset = '']: readonly string[]): Promise<void> {
  const games = GAMES.filter((game) => 'loadStrategist' in game);
  const strategist = await games.find((game) => Object.hasOwn(game.presets, preset))?.loadStrategist?.();
  if (!strategist)
    throw new HostError(
      `PRESET must be one of: ${games.flatMap((game) => Object.keys(game.presets)).join(', ')}.`,
    );
  for (const line of strategist.strategyLines(preset)) {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
}

export const BOT_COMMANDS: Readonly<Record<string, Command>> = {
  strategy: {
    arguments: 'PRESET',
    summary: 'Print the hard bot’s guesses for every secret of a preset.',
    run: printStrategy,
  },
};
