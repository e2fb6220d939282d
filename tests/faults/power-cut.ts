import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/cleanup.ts';
import { perWorker } from '../support/per-worker.ts';
import { findProgram } from '../support/programs.js';

const library = perWorker(async () => {
  const built = join(scratchFolder(), 'disk.so');
  const source = fileURLToPath(new URL('disk.c', import.meta.url));
  execFileSync(findProgram('gcc'), ['-shared', '-fPIC', '-O1', '-o', built, source]);
  return built;
});

/** The disk under the data folder of every process that is given `env`. disk.c says how it works. */
export async function faultyDisk(dataDir: string, flushMs = 0) {
  const disk = scratchFolder();
  const flag = (name: string) => (isSet: boolean) =>
    isSet ? writeFileSync(join(disk, name), '') : rmSync(join(disk, name), { force: true });
  writeFileSync(join(disk, 'flushes'), '');
  return {
    env: {
      DATA_DIR: dataDir,
      LD_PRELOAD: await library(),
      FAULTY_DISK: disk,
      FAULTY_DISK_FLUSH_MS: String(flushMs),
      // With io_uring, Node would go past the C library.
      UV_USE_IO_URING: '0',
    },
    fail: flag('failing'),
    hold: flag('held'),
    isWaiting: () => existsSync(join(disk, 'waiting')),
    letOnePass: () => flag('waiting')(false),
    flushes: () => readFileSync(join(disk, 'flushes'), 'utf8').split('\n').slice(0, -1),
    /** Kills the server, throws away all that was not flushed, and starts it again. */
    async cutPower(server) {
      await server.kill('SIGKILL');
      for (const name of ['failing', 'held', 'waiting']) flag(name)(false);
      for (const name of ['duelhall.db', 'duelhall.db-wal', 'duelhall.db-shm']) {
        rmSync(join(dataDir, name), { force: true });
        rmSync(join(disk, `${name}.dirty`), { force: true });
        if (existsSync(join(disk, name))) copyFileSync(join(disk, name), join(dataDir, name));
      }
      await server.start();
    },
  };
}

/** Slow enough that under load most cuts come in the middle of a flush. */
const CHAOS_FLUSH_MS = 5;

/** There is none for Redis, nor without Linux and gcc. */
export async function diskForChaos({ DATA_DIR }: Record<string, string>) {
  return DATA_DIR && findProgram('gcc') ? faultyDisk(DATA_DIR, CHAOS_FLUSH_MS) : undefined;
}
