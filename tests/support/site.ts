import { startApp } from '../../server/app.ts';
import { readConfig } from '../../server/core/base/config.ts';
import { createLog } from '../../server/core/base/log.ts';
import { onCleanup } from './cleanup.ts';
import { bearer, connectPlayer, getJson, type Player } from './player.ts';
import {
  DIST_URL,
  emptyStore,
  freePort,
  QUICK_SETTINGS,
  runCli,
  type Env,
  type StoreKind,
} from './processes.ts';
import { BUILT_IN_GAMES } from '../../shared/games/registry.ts';

/** The real server, in this process, on loopback. Its bots and its client come from the build. */
export async function serve(settings: Env, surroundings = {}) {
  const env = { HOST: '127.0.0.1', PORT: String(await freePort()), ...QUICK_SETTINGS, ...settings };
  const config = readConfig(env);
  const logs: string[] = [];
  const log = createLog('info', { write: (line) => logs.push(line) });
  const start = () => startApp(config, { games: BUILT_IN_GAMES, log, distUrl: DIST_URL, ...surroundings });
  const url = `http://127.0.0.1:${config.port}${config.basePath}`;

  const site = {
    app: await start(),
    env,
    url,
    logs,
    connect: (auth = {}, options = {}) => connectPlayer(url, auth, options),
    /** The body of an answer under `/api/`. */
    api: async (path: string, as?: Player) => (await getJson(url, `api/${path}`, as && bearer(as))).body,
    /** What a command on this site's store prints. */
    command: async (args: string[]) => (await runCli(args, env)).stdout,
    /** Moves match time on, as if that long had passed. */
    async skip(ms: number) {
      await site.app.time.beat();
      await site.app.store.setMatchTime(site.app.time.now() + ms);
      await site.app.time.beat();
      await site.app.time.beat();
    },
    async stop() {
      await site.app?.stop();
      site.app = undefined;
    },
    async restart() {
      await site.stop();
      site.app = await start();
    },
  };
  onCleanup(async () => {
    await site.stop();
    const faults = logs.filter((line) => line.includes('Internal fault'));
    if (faults.length > 0) throw new Error(`The server logged a fault: ${faults[0]}`);
  });
  return site;
}

export async function startSite(kind: StoreKind = 'sqlite', settings: Env = {}, surroundings = {}) {
  const storeEnv = await emptyStore(kind);
  return Object.assign(await serve({ ...storeEnv, ...settings }, surroundings), { storeEnv });
}

/** Ada and Ming on one site. On Redis each has a server of their own, and `far` is Ming's. */
export async function twoOnSite(kind: StoreKind, settings = {}) {
  const site = await startSite(kind, settings);
  const far = kind === 'redis' ? await serve({ ...site.storeEnv, ...settings }) : site;
  const [ada, ming] = await Promise.all([site.connect({ name: 'Ada' }), far.connect({ name: '小明' })]);
  async function skip(ms: number) {
    await site.skip(ms);
    await far.app.time.beat();
  }
  return { site, far, ada, ming, skip };
}
