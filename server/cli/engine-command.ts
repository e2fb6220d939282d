import { createInterface } from 'node:readline';
import type { EngineSession } from '../../shared/games/game.ts';
import { GAMES } from '../../shared/games/registry.ts';
import { HostError } from '../core/base/errors.ts';
import { randomSecret } from '../core/base/random.ts';
import { readVersion } from '../core/base/version.ts';
import type { Command } from './command.ts';

/** The process's CPU time in milliseconds, so that other work on the machine takes no thinking time from a bot. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs an engine on the standard streams, until it is told to end or its input does. */
export async function converse(session: EngineSession): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const answers = session.answer(line);
    if (!answers) break;
    for (const answer of answers) console.log(answer);
  }
  // A manager keeps the pipe open after END, and waits for the engine to exit.
  process.stdin.destroy();
}

export const ENGINE_COMMANDS: Readonly<Record<string, Command>> = {
  engine: {
    arguments: '',
    flags: { '--cpu-time': 'Count time as CPU time, for measuring on a busy machine.' },
    summary: 'Run the hard Gomoku bot as a Piskvork engine on the standard streams.',
    async run(_, { cpuTime }) {
      const engine = await GAMES.find((game) => 'loadEngine' in game)?.loadEngine?.();
      if (!engine) throw new HostError('No game has an engine.');
      const now = cpuTime ? cpuNow : () => performance.now();
      await converse(
        engine.start({
          version: readVersion(new URL('../../', import.meta.url)),
          seed: randomSecret(128),
          now,
        }),
      );
    },
  },
};
