import { get } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import type { Games } from '../../../shared/games/game.ts';
import type { Translator } from '../../../shared/i18n/translator.ts';
import { readConfig, type Config } from '../../core/base/config.ts';
import { FolderInUse } from '../../core/base/errors.ts';
import { translatorFor } from '../../core/i18n/languages.ts';
import { describeStore } from '../../core/store/open.ts';
import type { DataStore } from '../../core/store/store.ts';
import { inviteAdmin, offerFirstAdmin, readAdmins } from '../../features/admin/roles.ts';
import { withStore } from '../command.ts';
import { banner, siteUrls, startServing, type Started } from '../serve.ts';
import { openBrowser } from './browser.ts';
import { isDownload } from './download.ts';
import { choosePort, readPorts, rememberPort } from './ports.ts';

/** For a server that has the folder, and is still starting or already stopping. */
const PATIENCE_MS = 30_000;
const POLL_MS = 500;
/** Closing a terminal's window sends it, on Windows too. */
const WINDOW_CLOSED = 'SIGHUP';

interface Site {
  port: number;
  /** Missing if another process serves it. */
  started?: Started;
}

function isReady(config: Config, port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const options = { agent: false, signal: AbortSignal.timeout(PATIENCE_MS) };
    get(`${siteUrls(config, port).local}readyz`, options, (answer) => {
      // Another program may have taken the port, and answer anything with a page.
      resolve(answer.statusCode === 200 && !!answer.headers['content-type']?.includes('json'));
      answer.destroy();
    }).on('error', () => resolve(false));
  });
}

async function startOrFind(config: Config, games: Games, usualPort: number): Promise<Site> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      const port = await choosePort(config, usualPort, readPorts(config));
      const started = await startServing({ ...config, port }, games, [WINDOW_CLOSED]);
      rememberPort(config, started.app.port);
      return { port: started.app.port, started };
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
      const port = readPorts(config).last ?? config.port;
      if (await isReady(config, port)) return { port };
      if (performance.now() > deadline) throw error;
    }
    await delay(POLL_MS);
  }
}

/** The page that makes its opener the admin, if the site has none or `signsIn`. */
async function adminPage(store: DataStore, signsIn: boolean): Promise<string | null> {
  const host = { id: null, at: Date.now() };
  if (!signsIn && (await readAdmins(store)).length > 0) return null;
  const transfer = await offerFirstAdmin(store, host);
  return transfer === null ? `admin#${await inviteAdmin(store, host)}` : `move?then=address#${transfer}`;
}

/** What the download's window says, in place of the banner for hosts. */
function greeting(t: Translator, config: Config, port: number): string {
  const { local, lan, published } = siteUrls(config, port);
  const [shared] = [...published, ...lan];
  return [
    t(
      'duelhall is ready. Keep this window open while people play. Closing it stops the site, and loses nothing.',
    ),
    '',
    t('On this computer: {url}', { url: local }),
    ...(shared === undefined ? [] : [t('On other devices: {url}', { url: shared })]),
    t('Your data: {folder}', { folder: describeStore(config) }),
    '',
    t(
      'If this computer asks whether Node.js may accept connections, allow it, on both private and public networks.',
    ),
  ].join('\n');
}

/** `duelhall --open`: serves the site, unless it is being served, and shows it in the browser. */
export async function openSite(env: NodeJS.ProcessEnv, games: Games, signsIn: boolean): Promise<void> {
  const config = readConfig(env);
  const t = translatorFor(new Intl.DateTimeFormat().resolvedOptions().locale);
  const { used } = readPorts(config);
  const usual = env.PORT?.trim() ? config.port : (used[0] ?? config.port);
  const { port, started } = await startOrFind(config, games, usual);
  const { local, published } = siteUrls(config, port);

  if (!started) console.log(t('duelhall is already running, at {url}', { url: local }));
  else {
    console.log(isDownload(env) ? greeting(t, config, port) : banner(config, started, false));
    if (usual !== 0 && port !== usual)
      console.log(
        t('Another program has port {usual}, so this time the site’s address ends in {port}.', {
          usual: String(usual),
          port: String(port),
        }),
      );
  }

  // No browser has a token for a port that is new to the site.
  const isNewPort =
    started !== undefined && published.length === 0 && used.length > 0 && !used.includes(port);
  const find = (store: DataStore): Promise<string | null> => adminPage(store, signsIn || isNewPort);
  const page = await (started ? find(started.app.store) : withStore('admin', find));
  const url = (published[0] ?? local) + (page ?? (isDownload(env) ? 'address?from=download' : ''));
  if (!(await openBrowser(url)))
    console.log(t('No browser could be opened. Open this in one: {url}', { url }));
}
