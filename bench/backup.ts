import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { scratchFolder } from '../tests/support/cleanup.ts';
import { spawnServer, type StoreKind } from '../tests/support/processes.ts';
import { eventually } from '../tests/support/waiting.ts';
import { elapsedMs, median, memoryMb, percentile, round, startBystanders } from './measure.ts';
import { largeStore } from './million.ts';

const PATIENCE_MS = 25 * 60_000;
const LONGEST_QUIET_MS = 60_000;

/** The moves of 20 duels while a server backs up the store of `million`, and on one that has just started without. */
export async function backup(kind: StoreKind) {
  const [store, folder] = [await largeStore(kind), scratchFolder()];
  async function beside(KEEP_BACKUPS: string, wait: (server) => Promise<unknown>) {
    const server = await spawnServer({ ...store, RATE_LIMIT: 'off', BACKUP_DIR: folder, KEEP_BACKUPS });
    const endBystanders = await startBystanders(server.url);
    const ms = await elapsedMs(() => wait(server));
    const latencies = await endBystanders();
    if (latencies.length === 0) throw new Error('The backup was over before any move. Use a larger store.');
    const row = {
      seconds: round(ms / 1000, 1),
      moves: latencies.length,
      'p50 ms': round(median(latencies), 1),
      'p99 ms': round(percentile(latencies, 0.99), 1),
      'slowest ms': round(percentile(latencies, 1), 1),
      'peak MB': round(memoryMb(server.pid)),
    };
    await server.kill('SIGTERM');
    return row;
  }
  const during = await beside('1', (server) =>
    eventually(() => {
      const [failure] = /No backup was written.*/.exec(server.output) ?? [];
      if (failure) throw new Error(failure);
      return server.output.includes('A backup was written');
    }, PATIENCE_MS),
  );
  const fileMb = round(statSync(join(folder, readdirSync(folder)[0])).size / 2 ** 20, 1);
  return {
    'during a backup': { ...during, 'file MB': fileMb },
    without: await beside('0', () => delay(Math.min(LONGEST_QUIET_MS, during.seconds * 1000))),
  };
}
