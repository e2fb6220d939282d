import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { ProgramLink, Protocol } from '../../../shared/games/extras.ts';
import { HostError } from '../../core/base/errors.ts';
import { BotFault, firstLineOf, within, type BotPlayer } from './player.ts';

/** Some engines drop a command that comes in the instant after their move. */
const SETTLE_MS = 20;

interface EngineProcess {
  child: ChildProcessByStdio<Writable, Readable, null>;
  link: ProgramLink;
}

/** `command` is a file, which then runs in its own folder as engines expect, or else a program with its arguments. */
async function startEngine(command: string): Promise<EngineProcess> {
  const isFile = existsSync(command);
  const [program = '', ...args] = isFile ? [resolve(command)] : command.trim().split(/\s+/);
  const child = spawn(program, args, {
    cwd: isFile ? dirname(program) : undefined,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  // An engine that has gone shows by its output ending.
  child.stdin.on('error', () => undefined);
  await once(child, 'spawn');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const link: ProgramLink = {
    send: (commands) => void child.stdin.write(commands.map((line) => `${line}\r\n`).join('')),
    async receive() {
      const next = await lines.next();
      if (next.done) throw new Error('it exited');
      return next.value;
    },
  };
  return { child, link };
}

/** Another program, such as a Gomocup engine. `builtIn` plays the steps that the engine's protocol lacks. */
export async function enginePlayer(
  protocol: Protocol<unknown, unknown, unknown>,
  command: string,
  builtIn: BotPlayer,
  budgetMs: number,
  limitMs: number,
): Promise<BotPlayer> {
  let { child, link } = await startEngine(command).catch((error: unknown) => {
    const remedy = existsSync(command)
      ? `. Make it executable, or name what runs it: "${protocol.name.toLowerCase()}:python3 FILE"`
      : '';
    throw new HostError(`Cannot run the engine ${command}: ${firstLineOf(error)}${remedy}`);
  });
  let engine = protocol.open(link);
  let hasFailed = false;

  return {
    async choose(view, seed) {
      if (protocol.leavesToBot(view.state)) return builtIn.choose(view, seed);
      try {
        if (hasFailed) {
          ({ child, link } = await startEngine(command));
          engine = protocol.open(link);
          hasFailed = false;
        }
        await delay(SETTLE_MS);
        return await within(limitMs, engine.choose(view.options, view.state, budgetMs), () => undefined);
      } catch (error) {
        hasFailed = true;
        child.kill('SIGKILL');
        throw error instanceof BotFault ? error : new BotFault(`failed: ${firstLineOf(error)}`);
      }
    },
    async close() {
      engine.close();
      child.stdin.end();
      await delay(SETTLE_MS);
      child.kill('SIGKILL');
    },
  };
}
