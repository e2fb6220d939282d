import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Terminal } from '../../shared/games/extras.ts';
import { randomSecret } from '../core/base/random.ts';
import { readVersion } from '../core/base/version.ts';

/** The process's CPU time in milliseconds, so that other work on the machine takes no thinking time from a bot. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Replaces the terminal's last line. A file or a pipe gets nothing. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

export function openTerminal(): Terminal {
  return {
    async *lines() {
      try {
        yield* createInterface({ input: process.stdin, crlfDelay: Infinity });
      } finally {
        // The program at the other end may keep the pipe open, and wait for this one to exit.
        process.stdin.destroy();
      }
    },
    async print(line) {
      if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
    },
    version: readVersion(new URL('../../', import.meta.url)),
    seed: randomSecret(128),
    now: () => performance.now(),
    cpuNow,
  };
}
