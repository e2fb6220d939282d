import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import type { ProgramLink } from '../../../shared/games/extras.ts';
import { unquoted } from '../../core/base/data-dir.ts';
import { HostError } from '../../core/base/errors.ts';
import { firstLineOf } from './player.ts';

/** For a program to save what it has learnt, once its input has ended. */
const FAREWELL_MS = 1000;

export interface Program extends ProgramLink {
  kill(): void;
  /** Ends its input, and kills it unless it then leaves by itself. */
  close(): Promise<void>;
}

/**
 * `command` is a file, which then runs in its own folder as engines expect, or else a program with its arguments, in
 * quotes where they hold spaces. `prefix` is what stood before it, for the advice if it cannot be run.
 */
export async function startProgram(prefix: string, command: string, lineEnd: string): Promise<Program> {
  const isFile = existsSync(command);
  const words = isFile ? [resolve(command)] : (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(unquoted);
  const [program, ...args] = words;
  if (!program) throw new HostError(`Say what to run, such as: "${prefix}:python3 FILE"`);
  const child = spawn(program, args, {
    cwd: isFile ? dirname(program) : undefined,
    // Python would otherwise hold its answers back until it had thousands.
    env: { PYTHONUNBUFFERED: '1', ...process.env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  // A program that has gone shows by its output ending.
  child.stdin.on('error', () => undefined);
  await once(child, 'spawn').catch((error: unknown) => {
    const remedy = isFile ? `. Make it executable, or name what runs it: "${prefix}:python3 FILE"` : '';
    throw new HostError(`Cannot run the engine ${command}: ${firstLineOf(error)}${remedy}`);
  });
  const exited = new Promise((resolve) => child.once('exit', resolve));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  function kill(): void {
    child.kill('SIGKILL');
    // A child of its own may still hold the pipe, which would keep this process alive.
    child.stdout.destroy();
  }
  return {
    send: (sent) => void child.stdin.write(sent.map((line) => line + lineEnd).join('')),
    async receive() {
      const next = await lines.next();
      if (next.done) throw new Error('it exited');
      return next.value;
    },
    kill,
    async close() {
      child.stdin.end();
      await Promise.race([exited, delay(FAREWELL_MS, null, { ref: false })]);
      kill();
    },
  };
}
