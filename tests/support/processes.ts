import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { onCleanup, scratchFolder } from './cleanup.ts';
import { perWorker } from './per-worker.ts';
import { findProgram } from './programs.js';
import { eventually } from './waiting.ts';

export const DIST_URL = new URL('../../dist/', import.meta.url);
export const CLI = fileURLToPath(new URL('server/cli.js', DIST_URL));

export type Env = Record<string, string>;

/** No waiting for bots, and no backups but in their own tests. */
export const QUICK_SETTINGS = { BOT_DELAY_MS: '0', KEEP_BACKUPS: '0' };

/** From below the range that the system hands to outgoing connections, so it is still free after a restart. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 12_000 + Math.floor(Math.random() * 20_000);
    const probe = createServer().listen(port, '127.0.0.1');
    try {
      await once(probe, 'listening');
    } catch {
      continue;
    }
    await once(probe.close(), 'close');
    return port;
  }
}

/** A child process that can be killed, frozen and started again. It is killed on cleanup. */
export class Process {
  output = '';
  child;
  private exited;

  constructor(
    private readonly command: string,
    private readonly args: string[],
    private readonly ready: RegExp,
    private readonly env: Env = {},
  ) {
    onCleanup(() => this.kill());
  }

  get pid(): number {
    return this.child.pid;
  }

  async start(patienceMs?: number) {
    const from = this.output.length;
    const child = spawn(this.command, this.args, { env: { PATH: process.env.PATH, ...this.env } });
    this.child = child;
    this.exited = once(child, 'close');
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (this.output += text));
    await eventually(() => {
      if (child.exitCode !== null || child.signalCode !== null) throw new Error('It ended.');
      return this.ready.test(this.output.slice(from));
    }, patienceMs).catch((cause) => {
      const state = child.exitCode === null && child.signalCode === null ? 'never got ready' : 'ended';
      throw new Error(`${this.command} ${state}: ${this.output.slice(from)}`, { cause });
    });
    return this;
  }

  /** Gives the exit code. */
  async kill(signal = 'SIGKILL') {
    this.child?.kill(signal);
    return (await this.exited)?.[0];
  }

  freeze() {
    this.child.kill('SIGSTOP');
  }

  thaw() {
    this.child.kill('SIGCONT');
  }
}

export async function startRedis(appendfsync = 'everysec', dir = scratchFolder(), more: string[] = []) {
  const port = await freePort();
  const settings = { port, bind: '127.0.0.1', dir, appendonly: 'yes', appendfsync, save: '' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const redis = await new Process(findProgram('redis'), [...args, ...more], /Ready to accept/).start();
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

export type StoreKind = 'sqlite' | 'redis';

/** More than the stores that one worker's tests make. */
const DATABASES = 2000;

const sharedRedis = perWorker(async () => ({
  url: (await startRedis('everysec', scratchFolder(), ['--databases', String(DATABASES)])).url,
  used: 0,
}));

/** The settings for a new, empty store. On Redis that is a database of the worker's one Redis. */
export async function emptyStore(kind: StoreKind): Promise<Env> {
  if (kind === 'sqlite') return { DATA_DIR: scratchFolder() };
  const redis = await sharedRedis();
  return { REDIS_URL: `${redis.url}/${redis.used++}` };
}

/** A new, empty store with a Redis of its own, for a test that stops, configures or measures Redis itself. */
export async function newStore(kind: StoreKind, appendfsync?: string) {
  const redis = kind === 'redis' ? await startRedis(appendfsync) : undefined;
  const env: Env = redis ? { REDIS_URL: redis.url } : { DATA_DIR: scratchFolder() };
  return { env, redis };
}

/** The built server as a process of its own. It keeps its port over restarts. */
export async function spawnServer(env: Env, nodeFlags: string[] = [], cli = CLI) {
  const port = await freePort();
  const settings = { HOST: '127.0.0.1', PORT: String(port), ...QUICK_SETTINGS, ...env };
  const server = await new Process(process.execPath, [...nodeFlags, cli], /is ready/, settings).start();
  return Object.assign(server, { port, url: `http://127.0.0.1:${port}/` });
}

export function runCli(
  args: string[],
  env: Env = {},
  { cwd, input }: { cwd?: string; input?: string } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const options = {
    env: { PATH: process.env.PATH, HOST: '127.0.0.1', ...env },
    cwd,
    timeout: 60_000,
    maxBuffer: 1 << 26,
  };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
    if (input !== undefined) child.stdin.end(input);
  });
}
