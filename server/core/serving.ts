import { createServer, type Server } from 'node:http';
import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Decision } from '../../shared/protocol/errors.ts';
import type { Welcome } from '../../shared/protocol/events.ts';
import { REQUESTS } from '../../shared/protocol/requests.ts';
import { RIGHTS } from '../../shared/protocol/rights.ts';
import { ROUTES } from '../../shared/protocol/routes.ts';
import type { SiteSettings } from '../../shared/protocol/site.ts';
import type { Gate, Rules } from './access.ts';
import type { Metrics } from './base/metrics.ts';
import { REPORT_PAUSE_MS } from './cluster/health.ts';
import { repeat, type Stop } from './cluster/repeat.ts';
import { TIMER_POLL_MS, Timers } from './cluster/timers.ts';
import type { Chore, Core, Running } from './feature.ts';
import type { PlayerWith, RouteHandlers } from './http/api.ts';
import { listen } from './http/listen.ts';
import { joinPreviews } from './http/pages.ts';
import { STORE_PROBLEM } from './http/readiness.ts';
import { createSite } from './http/site.ts';
import { limitTcpConnections } from './http/tcp-limit.ts';
import type { Handshake } from './socket/handshake.ts';
import { Requests, type Handlers } from './socket/requests.ts';
import { SocketServer } from './socket/socket-server.ts';
import { announceIfNew } from './store/open.ts';

/** For the last views and the closing frames to leave. */
const FAREWELL_MS = 50;

/** What the core has to ask of some feature. */
export interface Answers {
  welcome: (handshake: Handshake) => Promise<Decision<Welcome>>;
  playerWith: PlayerWith;
  gate: Gate;
  readSite: () => Promise<SiteSettings>;
}

function merged<T extends object>(parts: readonly (T | undefined)[]): Partial<T> {
  return parts.reduce<Partial<T>>((all, part) => ({ ...all, ...part }), {});
}

function assertHandlesAll<T extends object>(
  handlers: Partial<T>,
  table: Record<keyof T, unknown>,
): asserts handlers is T {
  const missing = Object.keys(table).filter((name) => !(name in handlers));
  if (missing.length > 0) throw new Error(`No feature handles ${missing.join(', ')}.`);
}

function metricsServer({ registry }: Metrics): Server {
  return createServer(({ url }, response) => {
    if (url !== '/metrics') return void response.writeHead(404).end();
    void registry
      .metrics()
      .then((text) => response.setHeader('Content-Type', registry.contentType).end(text));
  });
}

/** Puts what the features add on the network and on the clock, and takes it off again. */
export class Serving {
  private readonly requests: Requests;
  private readonly listeners: Server[] = [];
  private readonly chores: Stop[] = [];
  private sockets: SocketServer | undefined;

  constructor(
    private readonly core: Core,
    private readonly features: readonly Running[],
    private readonly answers: Answers,
  ) {
    const handlers = merged(features.map(({ requests }) => requests));
    assertHandlesAll<Handlers>(handlers, REQUESTS);
    const rules = { ...merged(features.map(({ rights }) => rights)), public: null, anyone: null };
    assertHandlesAll<Rules>(rules, RIGHTS);
    core.access.enforce(answers.gate, rules);
    this.requests = new Requests({ ...core, handlers });
  }

  /** Gives the port. Until `open`, it only answers `/readyz` with why the server is not ready. */
  async listen(): Promise<number> {
    const { core, features, requests } = this;
    const { config, limits, metrics, readiness } = core;
    const routes = merged(features.map((feature) => feature.routes));
    assertHandlesAll<RouteHandlers>(routes, ROUTES);
    const http = createServer(
      createSite({
        ...core,
        routes,
        previews: joinPreviews(core.access, ...features.flatMap(({ previews }) => previews ?? [])),
        webDir: fileURLToPath(new URL('web', core.distUrl)),
        siteUrl: (request) => core.addressesFor(request).url,
        readSite: this.answers.readSite,
        playerWith: this.answers.playerWith,
      }),
    );
    if (limits.isOn && config.trustProxy === 0) limitTcpConnections(http);
    const { welcome } = this.answers;
    this.sockets = new SocketServer(http, {
      ...core,
      requests,
      welcome,
      isOpen: () => readiness.takesSockets,
    });
    if (metrics && config.metricsPort !== undefined) {
      const listener = metricsServer(metrics);
      this.listeners.push(listener);
      await listen(listener, config.metricsPort, config.host, 'METRICS_PORT');
    }
    this.listeners.push(http);
    return listen(http, config.port, config.host, 'PORT');
  }

  async open(): Promise<void> {
    const { config, store, time, readiness, health, warnings, log } = this.core;
    await announceIfNew(store, config, warnings);
    await time.start(() => (readiness.closedBecause = STORE_PROBLEM));
    readiness.open();
    const timers = new Timers(store, time, log, merged(this.features.map((feature) => feature.timers)));
    const chores: [string, Chore][] = [
      ['timers', { pauseMs: TIMER_POLL_MS, run: () => timers.fireDue() }],
      ['health', { pauseMs: REPORT_PAUSE_MS, run: () => health.report() }],
      ...this.features.flatMap((feature) => Object.entries(feature.chores ?? {})),
    ];
    for (const [name, { pauseMs, run }] of chores) this.chores.push(repeat(log, name, pauseMs, run));
  }

  /** `noticeMs` is how long `/readyz` says 503 before anything else changes. */
  readonly stop = async (noticeMs = 0): Promise<void> => {
    const { readiness, threads, time, health, store } = this.core;
    readiness.closedBecause = 'The server is stopping.';
    await delay(noticeMs);
    readiness.takesSockets = false;
    await Promise.all([this.dropPlayers(), ...this.chores.map((stopChore) => stopChore())]);
    await delay(FAREWELL_MS);
    this.sockets?.close();
    for (const listener of this.listeners) listener.close().closeAllConnections();
    await Promise.all([threads.stop(), time.stop(), health.withdraw()]);
    await store.close();
  };

  private async dropPlayers(): Promise<void> {
    const { connections } = this.core;
    await this.requests.finish();
    await Promise.all(this.features.map(({ stop }) => stop?.()));
    // The views of what has been halted go out first.
    await nextTurn();
    connections.reconnectAll();
  }
}
