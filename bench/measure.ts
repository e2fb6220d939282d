import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { newStore, Process, spawnServer, type Env, type StoreKind } from '../tests/support/processes.ts';

export const STORES: StoreKind[] = ['sqlite', 'redis'];

/** User and system time of every thread of these processes. Linux only. */
export function cpuMs(pids: number[]): number {
  const threads = pids.flatMap((pid) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/schedstat`),
  );
  return threads.reduce((sum, file) => sum + Number(readFileSync(file, 'utf8').split(' ')[0]) / 1e6, 0);
}

/** Gives the way to ask what share of the time since then a hypervisor kept the CPUs from this machine, in percent. */
export function watchStolenTime(): () => number {
  const read = () => readFileSync('/proc/stat', 'utf8').split(/\s+/).slice(1, 9).map(Number);
  const before = read();
  return () => {
    const ticks = read().map((count, index) => count - before[index]);
    return round((100 * ticks.at(-1)) / ticks.reduce((sum, count) => sum + count), 1);
  };
}

/** Resident memory: `VmRSS` now, or `VmHWM` at its peak. */
export function memoryMb(pid: number, field = 'VmHWM'): number {
  return (
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
  );
}

export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values: number[]) => percentile(values, 0.5);
export const round = (value: number, digits = 0) => Number(value.toFixed(digits));
export const times = <T>(count: number, make: (index: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** As `times`, a hundred at once. */
export async function inBatches<T>(count: number, make: (index: number) => T) {
  const made = [];
  while (made.length < count) {
    const from = made.length;
    made.push(...(await times(Math.min(100, count - from), (index) => make(from + index))));
  }
  return made;
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The built server with its default settings, bar the limits. `pids` has its Redis too. */
export async function startServer(kind: StoreKind, settings: Env = {}, nodeFlags: string[] = []) {
  const { env, redis } = await newStore(kind);
  const flags = [...nodeFlags, ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])];
  const server = await spawnServer({ ...env, RATE_LIMIT: 'off', BOT_DELAY_MS: '', ...settings }, flags);
  return Object.assign(server, { redis, pids: redis ? [server.pid, redis.pid] : [server.pid] });
}

/** Starts the duels of `bystanders.ts`. Gives the way to end them, which gives how long each move took. */
export async function startBystanders(url: string): Promise<() => Promise<number[]>> {
  const args = ['--import', 'tsx', fileURLToPath(new URL('bystanders.ts', import.meta.url))];
  const bystanders = await new Process(process.execPath, args, /ready/, { URL: url }).start();
  return async () => {
    await bystanders.kill('SIGTERM');
    return JSON.parse(bystanders.output.trim().split('\n').at(-1));
  };
}
