import { networkInterfaces } from 'node:os';
import { v4 as uuid } from 'uuid';
import type { Games } from '../../shared/games/game.ts';
import { HOUR_MS } from '../../shared/time.ts';
import { Access } from './access.ts';
import type { Config } from './base/config.ts';
import { logFault, type Log } from './base/log.ts';
import { setRealTimer, type SetTimer } from './base/set-timer.ts';
import { readVersion } from './base/version.ts';
import { Warnings } from './base/warnings.ts';
import { Health } from './cluster/health.ts';
import { Hints } from './cluster/hints.ts';
import { MatchTime } from './cluster/match-time.ts';
import { Presence } from './cluster/presence.ts';
import type { Core } from './feature.ts';
import { withOutsideGames } from './games/load.ts';
import { assertScreensArePublic } from './games/screens.ts';
import { siteAddresses, type Interfaces } from './http/addresses.ts';
import { Readiness } from './http/readiness.ts';
import { Budgets } from './budgets/budgets.ts';
import { Limits } from './limits/limits.ts';
import { Connections } from './socket/connections.ts';
import { originOf } from './socket/handshake.ts';
import { openStore } from './store/open.ts';
import { Threads } from './threads/threads.ts';

/** What the server takes from its surroundings. */
export interface Surroundings {
  /** The built-in ones. Those that the settings list join them. */
  games: Games;
  log: Log;
  warnings?: Warnings;
  /** The built program, ending in a slash. */
  distUrl?: URL;
  interfaces?: () => Interfaces;
  /** The steady clock, in milliseconds, by which a player's requests are counted. */
  limitClock?: () => number;
  setTimer?: SetTimer;
  /** The wall clock by which backups are dated and fall due. It is the store's, unless given. */
  backupClock?: () => number;
}

/** Opens the store, and makes the rest of what features stand on. Nothing listens or beats yet. */
export async function openCore(
  config: Config,
  surroundings: Surroundings,
  declared: Pick<Core, 'kinds' | 'effects'>,
): Promise<Core> {
  const { log, distUrl = new URL('../../', import.meta.url), interfaces = networkInterfaces } = surroundings;
  const games = await withOutsideGames(surroundings.games, config.games, (fault) => logFault(log, fault, {}));
  assertScreensArePublic(games, { 'the data': config.dataDir, 'the backups': config.backupDir });
  const server = uuid();
  const warnings = surroundings.warnings ?? new Warnings(log);
  const store = await openStore(config, 'server', server, warnings, distUrl);
  const metrics =
    config.metricsPort === undefined ? undefined : (await import('./base/metrics.ts')).createMetrics();
  if (metrics) store.commit = metrics.timeCommits(store.commit.bind(store));

  const time = new MatchTime(store, log, warnings);
  const hints = new Hints(store, time, log);
  const readiness = new Readiness(store, time);
  const limits = new Limits(config.rateLimit, surroundings.limitClock);
  const presence = new Presence(store, time, log);
  const connections = new Connections();
  const health = new Health({
    store,
    time,
    warnings,
    self: {
      id: server,
      port: config.port,
      version: readVersion(distUrl),
      store: config.redisUrl ? 'redis' : 'sqlite',
    },
    problem: () => readiness.problem(),
    connections: () => connections.count,
  });
  metrics?.gauge('duelhall_connections', 'Connected sockets', () => connections.count);
  connections.onConnect(({ player }) => presence.setConnected(player.id, true));
  connections.onDisconnect(({ player }) => presence.setConnected(player.id, connections.has(player.id)));
  // A client that connects again takes whatever it is given, and asks again for all that it had.
  hints.on('rewound', () => {
    warnings.raise(
      'store_went_back',
      'The store has lost changes that players may have seen, as after a failover or a restart of Redis. Play goes on from what it holds.',
      HOUR_MS,
    );
    connections.reconnectAll();
  });

  return {
    ...declared,
    config,
    games,
    server,
    distUrl,
    log,
    warnings,
    metrics,
    store,
    time,
    setTimer: surroundings.setTimer ?? setRealTimer,
    backupClock: surroundings.backupClock ?? (() => time.wall()),
    hints,
    readiness,
    limits,
    budgets: new Budgets(limits.isOn, store, () => time.now()),
    access: new Access(),
    presence,
    connections,
    health,
    threads: new Threads(distUrl, warnings),
    addressesFor: (request) => siteAddresses(config, interfaces(), `${request.protocol}://${request.host}`),
    siteUrlFor: ({ socket }) => siteAddresses(config, interfaces(), originOf(socket)).url,
  };
}
