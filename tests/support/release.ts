import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { connectPlayer, getJson } from './player.ts';
import { Process, freePort, type Env } from './processes.ts';
import { releasedSdk, releaseFolder } from './release-build.js';

/** The built release that stores this format. */
export function releaseOf(format: number) {
  const file = (path: string) => join(releaseFolder(format), path);
  const cli = file('dist/server/cli.js');
  const runCli = (args: string[], env: Env) =>
    execFileSync(process.execPath, [cli, ...args], { env, encoding: 'utf8', stdio: 'pipe', timeout: 60_000 });

  /** Its server, which can be furnished like a site of today. */
  async function spawn(env: Env) {
    const port = Number(env.PORT ?? (await freePort()));
    const url = `http://127.0.0.1:${port}/`;
    const settings = { HOST: '127.0.0.1', PORT: String(port), BOT_DELAY_MS: '0', ...env };
    return Object.assign(await new Process(process.execPath, [cli], /is ready/, settings).start(), {
      port,
      url,
      connect: (auth = {}) => connectPlayer(url, auth),
      api: async (path: string) => (await getJson(url, `api/${path}`)).body,
      command: async (args: string[]) => runCli(args, env),
    });
  }

  return { file, cli, runCli, spawn, importClient: () => import(pathToFileURL(releasedSdk(format)).href) };
}
