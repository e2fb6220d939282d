import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Process, freePort, type Env } from './processes.ts';
import { RELEASE_FOLDER } from './release-build.js';

/** A file of the built release of format 1. */
export const inRelease = (path: string) => join(RELEASE_FOLDER, path);

const RELEASE_CLI = inRelease('dist/server/cli.js');

export async function spawnRelease(env: Env) {
  const port = Number(env.PORT ?? (await freePort()));
  const settings = { HOST: '127.0.0.1', PORT: String(port), BOT_DELAY_MS: '0', ...env };
  const server = await new Process(process.execPath, [RELEASE_CLI], /is ready/, settings).start();
  return Object.assign(server, { port, url: `http://127.0.0.1:${port}/` });
}

export const runReleaseCli = (args: string[], env: Env) =>
  execFileSync(process.execPath, [RELEASE_CLI, ...args], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 60_000,
  });

export const importReleasedClient = () =>
  import(pathToFileURL(inRelease('dist/client/connection/index.js')).href);
