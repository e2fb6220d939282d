import { createServer, type Server } from 'node:http';
import { networkInterfaces } from 'node:os';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Request } from 'express';
import { v4 as uuid } from 'uuid';
import type { SiteAddresses } from '../shared/protocol/site.ts';
import { createAdmin } from './features/admin/admin.ts';
import { Evictions } from './features/players/evictions.ts';
import { migrate } from './features/backup/migration.ts';
import { PERSONAL_KINDS } from './features/backup/record-kinds.ts';
import type { Config } from './core/base/config.ts';
import type { Log } from './core/base/log.ts';
import type { Metrics } from './core/base/metrics.ts';
import { readVersion } from './core/base/version.ts';
import { Warnings } from './core/base/warnings.ts';
import { Analyses } from './features/bots/analyses.ts';
import { BotThreads } from './features/bots/bot-threads.ts';
import { Bots } from './features/bots/bots.ts';
import { analysisRoutes } from './features/bots/routes.ts';
import { Health, REPORT_PAUSE_MS } from './core/cluster/health.ts';
import { Hints } from './core/cluster/hints.ts';
import { MatchTime } from './core/cluster/match-time.ts';
import { Presence } from './core/cluster/presence.ts';
import { repeat, type Stop } from './core/cluster/repeat.ts';
import { TIMER_POLL_MS, Timers, type TimerHandler } from './core/cluster/timers.ts';
import { finishDaily } from './features/daily/finish.ts';
import { withDaily } from './features/daily/handlers.ts';
import { DAILY_PREVIEWS, dailyRoutes } from './features/daily/routes.ts';
import { HISTORY } from './features/daily/records.ts';
import { HALL_EFFECTS } from './features/lobby/effects.ts';
import { addHall } from './features/lobby/hall.ts';
import { siteAddresses, type Interfaces } from './core/http/addresses.ts';
import type { RouteHandlers } from './core/http/api.ts';
import { listen } from './core/http/listen.ts';
import { joinPreviews } from './core/http/pages.ts';
import { Readiness, STORE_PROBLEM } from './core/http/readiness.ts';
import { siteRoutes } from './features/site/routes.ts';
import { createSite } from './core/http/site.ts';
import { limitTcpConnections } from './core/http/tcp-limit.ts';
import { prepareWelcome } from './features/inbox/welcome.ts';
import { Limits } from './core/limits/limits.ts';
import { Absences } from './features/matches/absences.ts';
import type { MatchEffect } from './features/matches/effects.ts';
import { Halts } from './features/matches/halts.ts';
import { matchHandlers } from './features/matches/handlers.ts';
import { MatchTopics } from './features/matches/match-topics.ts';
import { MatchViews } from './features/matches/match-views.ts';
import { Matches } from './features/matches/matches.ts';
import { matchPreviews } from './features/matches/previews.ts';
import { Pulses } from './features/matches/pulses.ts';
import { recordRoutes } from './features/matches/record-routes.ts';
import { matchRoutes } from './features/matches/routes.ts';
import { Ticker } from './features/matches/ticker.ts';
import { matchmakingHandlers } from './features/matchmaking/handlers.ts';
import { Invitations } from './features/matchmaking/invitations.ts';
import { MatchLimits } from './features/matchmaking/match-limits.ts';
import { QueueNotices } from './features/matchmaking/queue-notices.ts';
import { PAIRING_PAUSE_MS, QuickMatch } from './features/matchmaking/quick-match.ts';
import { Rematches } from './features/matchmaking/rematches.ts';
import { invitationPreviews, matchmakingRoutes } from './features/matchmaking/routes.ts';
import { Accounts } from './features/players/accounts.ts';
import { playerHandlers } from './features/players/handlers.ts';
import { markPlayed, PLAYER } from './features/players/player-record.ts';
import { readSeated } from './features/players/seated.ts';
import { countPractice, practiceRoutes } from './features/rankings/practice.ts';
import { Revocations } from './features/players/revocations.ts';
import { countRatedStart, rateDuel } from './features/rankings/rating-results.ts';
import { rankingRoutes } from './features/rankings/routes.ts';
import { scoreSolo } from './features/rankings/solo-results.ts';
import { RETENTION_PAUSE_MS, runRetention } from './features/backup/retention.ts';
import { Connections } from './core/socket/connections.ts';
import { Requests, type Handlers } from './core/socket/requests.ts';
import { SocketServer } from './core/socket/socket-server.ts';
import { announceIfNew, openStore } from './core/store/open.ts';
import { readRecord } from './core/store/records.ts';
import { MATCH_TIMER, type Store } from './core/store/store.ts';
import { Threads } from './core/threads/threads.ts';
import { addTournaments } from './features/tournaments/feature.ts';
import { lobbyTournaments } from './features/tournaments/lists.ts';
import { withEntrantNames } from './features/tournaments/entrant-names.ts';
import { TOURNAMENT, TOURNAMENT_LISTS } from './features/tournaments/records.ts';
import { scoreBoard } from './features/tournaments/results.ts';
import { tournamentPreviews } from './features/tournaments/routes.ts';

/** For the last views and the closing frames to leave. */
const FAREWELL_MS = 50;

/** What follows from a match being made, starting or ending, in this order and in the match's own commit. */
const MATCH_EFFECTS: readonly MatchEffect[] = [
  markPlayed,
  countRatedStart,
  rateDuel,
  scoreSolo,
  countPractice,
  finishDaily,
  scoreBoard,
  ...HALL_EFFECTS,
];

/** What the server takes from its surroundings. */
export interface Surroundings {
  log: Log;
  warnings?: Warnings;
  /** The built program, ending in a slash. */
  distUrl?: URL;
  interfaces?: () => Interfaces;
  /** The steady clock, in milliseconds, by which a player's requests are counted. */
  limitClock?: () => number;
}

export interface App {
  port: number;
  store: Store;
  time: MatchTime;
  health: Health;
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
  const warnings = surroundings.warnings ?? new Warnings(log);
  const store = await openStore(config, 'server', server, warnings);
  const metrics =
    config.metricsPort === undefined ? undefined : (await import('./core/base/metrics.ts')).createMetrics();
  if (metrics) store.commit = metrics.timeCommits(store.commit.bind(store));

  // What every feature stands on.
  const time = new MatchTime(store, log, warnings);
  const hints = new Hints(store, time, log);
  const readiness = new Readiness(store, time);
  const limits = new Limits(config.rateLimit, surroundings.limitClock);
  const presence = new Presence(store, time, log);
  const connections = new Connections();
  const threads = new Threads(distUrl, warnings);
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
  const addressesFor = (request: Request): SiteAddresses =>
    siteAddresses(config, interfaces(), `${request.protocol}://${request.host}`);
  const siteUrl = (request: Request): string => addressesFor(request).url;
  connections.onConnect(({ player }) => presence.setConnected(player.id, true));
  connections.onDisconnect(({ player }) => presence.setConnected(player.id, connections.has(player.id)));
  time.onBeat(({ wasReplaced }) => {
    limits.forgetIdle();
    if (wasReplaced) for (const id of connections.playerIds()) connections.reconnect(id);
  });

  // Matches.
  const matches = new Matches({ store, time, hints, log, server, effects: MATCH_EFFECTS });
  const views = new MatchViews({
    time,
    presence,
    readSeated: (match) => readSeated(store, match),
    withOwnNames: (match, profiles) => withEntrantNames(store, match, profiles),
  });
  const matchTopics = new MatchTopics({
    connections,
    hints,
    log,
    matches,
    views,
    time,
    presence,
    isLimited: limits.isOn,
  });
  const ticker = new Ticker(matches, time, log);
  const halts = new Halts({ matches, matchTopics, ticker, connections, presence, hints, log });
  const absences = new Absences({ matches, matchTopics, connections, presence, log });
  const pulses = new Pulses({ matches, matchTopics, log });
  const bots = new Bots({
    matches,
    matchTopics,
    time,
    threads: new BotThreads(threads),
    log,
    delayMs: config.botDelayMs,
  });

  // Features.
  const accounts = new Accounts(store, time, limits);
  const matchLimits = new MatchLimits(store, limits);
  const invitations = new Invitations({ store, time, matches, matchLimits });
  const rematches = new Rematches({ store, time, matches, presence, matchLimits });
  const quickMatch = new QuickMatch({ store, time, matches, presence, matchLimits, log });
  const queueNotices = new QueueNotices({ quickMatch, matchLimits, connections, hints, log });
  const tournaments = addTournaments({
    store,
    time,
    hints,
    limits,
    presence,
    connections,
    threads,
    matches,
    log,
    isAdmin: (id) => accounts.isAdmin(id),
  });
  const hall = addHall({
    store,
    time,
    hints,
    log,
    limits,
    presence,
    connections,
    matches,
    matchTopics,
    views,
    quickMatch,
    rematches,
    tournaments: () => lobbyTournaments(store),
  });
  const evictions = new Evictions({
    store,
    matches,
    quickMatch,
    personalKinds: PERSONAL_KINDS,
    leaveTournaments: tournaments.evict,
  });
  const revocations = new Revocations(store, connections, hints);
  const hasMoreToLose = async (id: string): Promise<boolean> =>
    (await readRecord(store, HISTORY, id)) !== null ||
    (await store.countRows(TOURNAMENT_LISTS.organised(id))) > 0;
  const admin = createAdmin({ config, store, time, health, connections, hints, log, tournaments });

  const handlers: Handlers = {
    ...matchHandlers({ matches, matchTopics, presence, absences, pulses }),
    ...matchmakingHandlers({ matchTopics, invitations, rematches, quickMatch, queueNotices }),
    ...hall.handlers,
    ...tournaments.handlers,
    ...playerHandlers({ store, time, limits, revocations, hasMoreToLose }),
    ...admin.handlers,
  };
  const routes: RouteHandlers = {
    ...siteRoutes(addressesFor, admin.readSite),
    ...admin.routes,
    ...matchRoutes({ store, matches, views }),
    ...recordRoutes(matches, views),
    ...analysisRoutes(matches, new Analyses(threads, limits)),
    ...matchmakingRoutes(invitations, quickMatch, views),
    ...rankingRoutes(store, time, views, presence),
    ...hall.routes,
    ...tournaments.routes,
    ...practiceRoutes(store),
    ...dailyRoutes(store, time),
  };
  const previews = joinPreviews(
    invitationPreviews(invitations, views),
    matchPreviews(matches, views),
    tournamentPreviews(store),
    DAILY_PREVIEWS,
  );
  const timerHandlers: Record<string, TimerHandler> = {
    [MATCH_TIMER]: (id) => matches.meetDeadline(id),
    [TOURNAMENT.name]: tournaments.onTimer,
    [PLAYER.name]: (id) => evictions.evict(id),
    ...hall.timers,
    ...admin.timerHandlers,
  };

  const requests = new Requests({
    handlers: withDaily(handlers, { store, time, matches, matchLimits, matchTopics }),
    hasRole: (id) => accounts.isAdmin(id),
    limits,
    log,
    metrics,
  });
  const timers = new Timers(store, time, log, timerHandlers);
  const listeners: Server[] = [];
  const chores: Stop[] = [];
  let sockets: SocketServer | undefined;

  /** Finishes the requests under way, halts what would tick on without its players, and sends everybody elsewhere. */
  async function dropPlayers(): Promise<void> {
    await requests.finish();
    await halts.stop();
    // The views that say so go out first.
    await nextTurn();
    for (const id of connections.playerIds()) connections.reconnect(id);
  }

  async function stop(noticeMs = 0): Promise<void> {
    readiness.closedBecause = 'The server is stopping.';
    await delay(noticeMs);
    readiness.takesSockets = false;
    bots.stop();
    pulses.stop();
    admin.stop();
    await Promise.all([dropPlayers(), tournaments.stop(), ...chores.map((stopChore) => stopChore())]);
    await delay(FAREWELL_MS);
    sockets?.close();
    for (const listener of listeners) listener.close().closeAllConnections();
    await Promise.all([threads.stop(), time.stop(), health.withdraw()]);
    await store.close();
  }

  try {
    const webDir = fileURLToPath(new URL('web', distUrl));
    const http = createServer(
      createSite({
        config,
        routes,
        previews,
        readiness,
        limits,
        log,
        webDir,
        siteUrl,
        readSite: admin.readSite,
      }),
    );
    if (limits.isOn && config.trustProxy === 0) limitTcpConnections(http);
    sockets = new SocketServer(http, {
      config,
      time,
      connections,
      requests,
      welcome: (handshake) => prepareWelcome({ store, accounts, quickMatch }, handshake),
      isOpen: () => readiness.takesSockets,
      limits,
      warnings,
      log,
      metrics,
    });
    if (metrics && config.metricsPort !== undefined) {
      metrics.gauge('duelhall_connections', 'Connected sockets', () => connections.count);
      metrics.gauge('duelhall_matches', 'Matches followed or ticked on this server', () => matches.heldCount);
      const listener = metricsServer(metrics);
      listeners.push(listener);
      await listen(listener, config.metricsPort, config.host, 'METRICS_PORT');
    }
    listeners.push(http);
    // Listening first lets `/readyz` say why the server is not ready yet.
    const port = await listen(http, config.port, config.host, 'PORT');
    await migrate(store, log, (stage) => (readiness.closedBecause = stage));
    await announceIfNew(store, config, warnings);
    await time.start(() => (readiness.closedBecause = STORE_PROBLEM));
    readiness.open();

    chores.push(
      repeat(log, 'timers', TIMER_POLL_MS, () => timers.fireDue()),
      repeat(log, 'health', REPORT_PAUSE_MS, () => health.report()),
      repeat(log, 'pairing', PAIRING_PAUSE_MS, quickMatch.sweep),
      repeat(log, 'retention', RETENTION_PAUSE_MS, (stopping) =>
        runRetention(
          { store, keepMatchesDays: config.keepMatchesDays, log, warnings },
          time.wall(),
          stopping,
        ),
      ),
    );
    return { port, store, time, health, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
