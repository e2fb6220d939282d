import type { Request } from 'express';
import type { Games } from '../../shared/games/game.ts';
import type { Match, Moment } from '../../shared/match/match.ts';
import type { SiteAddresses } from '../../shared/protocol/site.ts';
import type { Access, Rules } from './access.ts';
import type { Seat } from '../../shared/seat.ts';
import type { Config } from './base/config.ts';
import type { Log } from './base/log.ts';
import type { Metrics } from './base/metrics.ts';
import type { SetTimer } from './base/set-timer.ts';
import type { Warnings } from './base/warnings.ts';
import type { Health } from './cluster/health.ts';
import type { Hints } from './cluster/hints.ts';
import type { MatchTime } from './cluster/match-time.ts';
import type { Presence } from './cluster/presence.ts';
import type { TimerHandler } from './cluster/timers.ts';
import type { RouteHandlers } from './http/api.ts';
import type { Previews } from './http/pages.ts';
import type { Readiness } from './http/readiness.ts';
import type { Budgets } from './budgets/budgets.ts';
import type { Limits } from './limits/limits.ts';
import type { Connection, Connections } from './socket/connections.ts';
import type { Handlers } from './socket/requests.ts';
import type { Draft } from './store/draft.ts';
import type { RecordKind } from './store/records.ts';
import type { Store } from './store/store.ts';
import type { Threads } from './threads/threads.ts';

/** What every feature stands on. There is one for each running server. */
export interface Core {
  config: Config;
  games: Games;
  /** This server's id. */
  server: string;
  /** The built program, ending in a slash. */
  distUrl: URL;
  log: Log;
  warnings: Warnings;
  metrics: Metrics | undefined;
  store: Store;
  time: MatchTime;
  /** For a wait that is this server's own, and need not outlive it. */
  setTimer: SetTimer;
  backupClock: () => number;
  hints: Hints;
  readiness: Readiness;
  limits: Limits;
  budgets: Budgets;
  access: Access;
  presence: Presence;
  connections: Connections;
  threads: Threads;
  health: Health;
  addressesFor: (request: Request) => SiteAddresses;
  /** Where links start that are made for a connection, to be sent after it has gone. */
  siteUrlFor: (connection: Connection) => string;
  /** What all the features declare, in the order of their list. */
  kinds: readonly RecordKind[];
  effects: readonly MatchEffect[];
}

/** A moment, with the wall clock for dates. */
export type DatedMoment = Moment & {
  date: number;
  /** For the effects on a stored match: the seats whose players follow it on this server. */
  following?: readonly Seat[];
};

/**
 * Something that follows from a match being made, starting, ending, being offered again, or from a move in slow
 * play or a live race. It goes into the same commit as the match, which is why a result counts exactly once. It gives
 * the match back, changed or not. `before` is `null` for a new match.
 */
export type MatchEffect = (
  draft: Draft,
  match: Match,
  before: Match | null,
  moment: DatedMoment,
) => Match | Promise<Match>;

/** Work that every server does now, and again after each pause. The signal says to hurry. */
export interface Chore {
  pauseMs: number;
  run: (stopping: AbortSignal) => Promise<void>;
}

/** What a feature adds to a running server. */
export interface Running {
  requests?: Partial<Handlers>;
  routes?: Partial<RouteHandlers>;
  previews?: Previews;
  rights?: Partial<Rules>;
  /** By the name of the record kind that sets the timer. */
  timers?: Record<string, TimerHandler>;
  chores?: Record<string, Chore>;
  /** Called once the last request has been answered, and before the players are sent elsewhere. */
  stop?: () => unknown;
}

interface Declaration<Services> {
  /** Export, import, migration and retention cover each. */
  kinds?: readonly RecordKind[];
  effects?: readonly MatchEffect[];
  /** `services` is for the features that come later in the list. */
  start(core: Core): Running & { services?: Services };
}

export interface Feature<Services = unknown> extends Required<Declaration<Services>> {
  /** The services that it has started on this server. */
  of(core: Core): Services;
}

export function defineFeature<Services>(declared: Declaration<Services>): Feature<Services> {
  const started = new WeakMap<Core, Services | undefined>();
  return {
    kinds: declared.kinds ?? [],
    effects: declared.effects ?? [],
    start(core) {
      const running = declared.start(core);
      started.set(core, running.services);
      return running;
    },
    of(core) {
      const services = started.get(core);
      if (!services) throw new Error('A feature can use only those that come before it in the list.');
      return services;
    },
  };
}
