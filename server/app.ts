import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { v4 as uuid } from 'uuid';
import { Analyses } from './bots/analyses.ts';
import { Bots } from './bots/bots.ts';
import { Threads } from './bots/threads.ts';
import type { Config } from './base/config.ts';
import { Gateway } from './socket/gateway.ts';
import type { Interfaces } from './http/addresses.ts';
import { listen } from './http/listen.ts';
import { createSite } from './http/site.ts';
import { Limits } from './limits/limits.ts';
import { Lobby } from './matchmaking/invitations.ts';
import { PAIRING_PAUSE_MS, QuickMatch } from './matchmaking/quick-match.ts';
import type { Log } from './base/log.ts';
import { DEADLINE_POLL_MS, Deadlines } from './cluster/timers.ts';
import { Matches } from './matches/matches.ts';
import { removeExpired, RETENTION_PAUSE_MS } from './backup/retention.ts';
import { Ticker } from './matches/ticker.ts';
import type { Metrics } from './base/metrics.ts';
import { Accounts } from './players/accounts.ts';
import { Notices } from './admin/evictions.ts';
import { Presence } from './cluster/presence.ts';
import { openStore } from './store/open.ts';
import type { Store } from './store/store.ts';
import { MatchTime } from './cluster/match-time.ts';
import { repeat, type Stop } from './cluster/repeat.ts';

const NOTICE_PAUSE_MS = 1000;
/** For the last views and the closing frames to leave. */
const FAREWELL_MS = 50;

/** What the server takes from its surroundings. */
export interface Surroundings {
  log: Log;
  /** The built program, ending in a slash. */
  distUrl?: URL;
  interfaces?: () => Interfaces;
}

export interface App {
  port: number;
  store: Store;
  time: MatchTime;
  /** `noticeMs` is how long `/readyz` says 503 before anything else changes. */
  stop(noticeMs?: number): Promise<void>;
}

function metricsServer({ registry }: Metrics): Server {
  return createServer(({ url }, response) => {
    if (url !== '/metrics') return void response.writeHead(404).end();
    void registry
      .metrics()
      .then((text) => response.setHeader('Content-Type', registry.contentType).end(text));
  });
}

/** The one place where the parts are wired together. */
export async function startApp(config: Config, surroundings: Surroundings): Promise<App> {
  const { log, distUrl = new URL('../', import.meta.url), interfaces = networkInterfaces } = surroundings;
  const server = uuid();
  const store = await openStore(config, 'server', server, (warning) => log.warn(warning));
  const metrics =
    config.metricsPort === undefined ? undefined : (await import('./base/metrics.ts')).createMetrics(store);

  const time = new MatchTime(store, log);
  const matches = new Matches(store, time, log, server);
  const presence = new Presence(store, time, log);
  const limits = new Limits(store, config.rateLimit);
  const threads = new Threads(new URL('server/bots/worker.js', distUrl).href);
  const core = { config, log, metrics, store, time, matches, presence, limits };
  const parts = { ...core, lobby: new Lobby(core), quickMatch: new QuickMatch(core) };
  const bots = new Bots({ ...core, threads, delayMs: config.botDelayMs });
  const listeners: Server[] = [];
  const chores: Stop[] = [];
  let gateway: Gateway | undefined;
  let isStopping = false;

  async function stop(noticeMs = 0): Promise<void> {
    isStopping = true;
    await delay(noticeMs);
    bots.stop();
    await Promise.all([gateway?.stop(), ...chores.map((stopChore) => stopChore())]);
    await delay(FAREWELL_MS);
    gateway?.close();
    for (const listener of listeners) listener.close().closeAllConnections();
    await Promise.all([threads.stop(), time.stop()]);
    await store.close();
  }

  try {
    const webDir = fileURLToPath(new URL('web', distUrl));
    const http = createServer(
      createSite({
        ...parts,
        analyses: new Analyses(threads),
        webDir,
        interfaces,
        isStopping: () => isStopping,
      }),
    );
    const sockets = new Gateway(http, {
      ...parts,
      accounts: new Accounts(store, time),
      ticker: new Ticker(matches, time, log),
    });
    gateway = sockets;
    await time.start();
    if (metrics && config.metricsPort !== undefined) {
      metrics.gauge('duelhall_connections', 'Connected sockets', () => sockets.connectionCount);
      metrics.gauge('duelhall_matches', 'Matches followed or ticked on this server', () => matches.heldCount);
      const listener = metricsServer(metrics);
      listeners.push(listener);
      await listen(listener, config.metricsPort, config.host, 'METRICS_PORT');
    }
    listeners.push(http);
    const port = await listen(http, config.port, config.host, 'PORT');

    const deadlines = new Deadlines(store, time, matches, log);
    const notices = new Notices({ ...parts, disconnect: (playerId) => sockets.disconnect(playerId) });
    time.onBeat(() => limits.forgetIdlePlayers());
    chores.push(
      repeat(log, 'deadlines', DEADLINE_POLL_MS, () => deadlines.fireDue()),
      repeat(log, 'pairing', PAIRING_PAUSE_MS, parts.quickMatch.sweep),
      repeat(log, 'notices', NOTICE_PAUSE_MS, () => notices.read()),
      repeat(log, 'retention', RETENTION_PAUSE_MS, (stopping) =>
        removeExpired(store, time.wall(), config.keepMatchesDays, stopping),
      ),
    );
    return { port, store, time, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
