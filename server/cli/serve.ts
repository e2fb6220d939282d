import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import type { Games } from '../../shared/games/game.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { readAdmins } from '../features/admin/roles.ts';
import { startApp, type App } from '../app.ts';
import type { Config } from '../core/base/config.ts';
import { lanAddresses } from '../core/http/addresses.ts';
import { createLog } from '../core/base/log.ts';
import { StandardOutput } from '../core/base/standard-output.ts';
import { Warnings } from '../core/base/warnings.ts';
import { describeStore } from '../core/store/open.ts';

/** Time for a load balancer to see `/readyz` fail. */
const NOTICE_MS = 400;
/** Everything acknowledged is stored already, so leaving without the rest of the farewell loses nothing. */
const EXIT_LIMIT_MS = 4500;

export interface Started {
  app: App;
  isNewStore: boolean;
}

/** Where this computer, the others on its networks, and the world find the site. */
export function siteUrls(
  config: Config,
  port: number,
): { local: string; lan: string[]; published: string[] } {
  const { host, basePath, publicOrigin } = config;
  const url = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${basePath}`;
  return {
    local: url(host === undefined || host === '0.0.0.0' || host === '::' ? 'localhost' : host),
    lan: lanAddresses(config, networkInterfaces()).map(url),
    published: publicOrigin === undefined ? [] : [publicOrigin + basePath],
  };
}

export function banner(config: Config, { app, isNewStore }: Started, needsAdmin: boolean): string {
  const { local, lan, published } = siteUrls(config, app.port);
  const lines = [
    'duelhall is ready.',
    `  Local:  ${local}`,
    ...lan.map((address) => `  LAN:    ${address}`),
    ...published.map((address) => `  Public: ${address}`),
    `  Store:  ${describeStore(config)}${isNewStore ? ' (new and empty)' : ''}`,
    `  Backup: ${config.keepBackups === 0 ? 'off' : `daily, in ${config.backupDir}`}`,
    `  Days:   end at midnight in ${new Intl.DateTimeFormat().resolvedOptions().timeZone}`,
  ];
  if (config.isInContainer && published.length === 0)
    lines.push(
      'For links that work on other devices, open the site by this machine’s address, or set PUBLIC_URL.',
    );
  if (needsAdmin)
    lines.push('This site has no admin yet. Run "duelhall admin" (or "npm start -- admin") to become one.');
  if (process.stdout.isTTY)
    lines.push('', renderUnicodeCompact(published[0] ?? lan[0] ?? local, { border: 2 }));
  return lines.join('\n');
}

/** Starts the server as the work of this process, which a signal ends. */
export async function startServing(
  config: Config,
  games: Games,
  moreSignals: string[] = [],
): Promise<Started> {
  if (config.timeZone) process.env.TZ = config.timeZone;
  // Left alone, V8 lets garbage grow to four times the live heap on a machine with memory to spare.
  setFlagsFromString('--heap-growing-percent=200');
  // After a burst of new matches V8 takes requests for long-lived objects, and each collection then takes twice as long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const output = new StandardOutput({
    onDrop: (count) =>
      warnings.raise(
        'log_dropped',
        `Standard output is full or closed. Log lines dropped: ${count}.`,
        HOUR_MS,
      ),
    onRecover: (dropped) => log.warn({ dropped }, 'Log lines were dropped while standard output was full'),
  });
  const log = createLog(config.logLevel, output);
  const warnings: Warnings = new Warnings(log);
  let app: App | undefined = undefined;
  let isStopping = false;
  const stop = (signal: string): void => {
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'Stopping');
    // A start may wait long for its store, and can be cut short at any point.
    if (!app) process.exit();
    setTimeout(() => process.exit(), EXIT_LIMIT_MS);
    void app.stop(signal === 'SIGTERM' ? NOTICE_MS : 0).finally(() => process.exit());
  };
  const signals = ['SIGTERM', 'SIGINT', ...moreSignals];
  for (const signal of signals) process.on(signal, stop);
  try {
    app = await startApp(config, { games, log, warnings });
  } catch (error) {
    // The start may be tried again.
    for (const signal of signals) process.off(signal, stop);
    throw error;
  }
  return { app, isNewStore: warnings.list().some(({ code }) => code === 'store_new') };
}

export async function serve(config: Config, games: Games): Promise<void> {
  const started = await startServing(config, games);
  const needsAdmin = await readAdmins(started.app.store).then(
    (admins) => admins.length === 0,
    () => false,
  );
  console.log(banner(config, started, needsAdmin));
}
