import { setTimeout as delay } from 'node:timers/promises';
import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type { AdminRequestName } from '../../../shared/protocol/admin.ts';
import type { SiteRequestName, SiteSettings } from '../../../shared/protocol/site.ts';
import type { Config } from '../../core/base/config.ts';
import { logFault } from '../../core/base/log.ts';
import type { Health } from '../../core/cluster/health.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { TimerHandler } from '../../core/cluster/timers.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { Player } from '../players/player.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { readRecord } from '../../core/store/records.ts';
import type { Page, Store } from '../../core/store/store.ts';
import type { TopicParts } from '../../core/topics/topics.ts';
import type { Changes } from '../tournaments/changes.ts';
import { auditRead, readAudit, type Actor } from './audit.ts';
import {
  beginClearing,
  carryOut,
  CLEARING,
  clearingKey,
  parseBoardName,
  takeOverClearing,
  type Lease,
} from './clearing.ts';
import { findPlayerIds, playerIdIn, readConsolePlayers, withEntrantNames } from './console-players.ts';
import { Moderation, noSuchPlayer } from './moderation.ts';
import { readCounts } from './overview.ts';
import { claimAdmin } from './roles.ts';
import { seasonRoutes } from '../rankings/seasons.ts';
import { Site } from '../site/site-settings.ts';

const DEFAULT_LIMIT = 50;
const MOST_LIMIT = 100;
/** A large board is answered as unfinished, well within the time that an ack has. */
const CLEARING_PATIENCE_MS = 2000;

interface Parts extends TopicParts {
  config: Config;
  store: Store;
  time: MatchTime;
  health: Health;
  tournaments: { changes: Pick<Changes, 'apply'> };
}

export interface Admin {
  handlers: Handlers<AdminRequestName | SiteRequestName>;
  routes: RouteHandlers<'seasons/:game' | 'seasons/:game/:id'>;
  timerHandlers: Record<string, TimerHandler>;
  readSite: () => Promise<SiteSettings>;
  stop(): void;
}

/** Reads one more than the page, to tell whether there is another. */
async function readPage<T>(
  { offset = 0, limit = DEFAULT_LIMIT }: Partial<Page>,
  read: (page: Page) => Promise<T[]>,
): Promise<[page: T[], more: boolean]> {
  const size = Math.min(limit, MOST_LIMIT);
  const found = await read({ offset, limit: size + 1 });
  return [found.slice(0, size), found.length > size];
}

/** The console's side of the server. The table of requests says which need the role, and `Requests` checks it. */
export function createAdmin({ config, store, time, health, tournaments, ...topicParts }: Parts): Admin {
  const { log } = topicParts;
  const site = new Site(store, topicParts);
  const stopping = new AbortController();
  const actorOf = ({ player }: Connection): Actor & { id: string } => ({ id: player.id, at: time.wall() });
  const moderation = (from: Connection): Moderation => new Moderation(store, actorOf(from));

  async function withPlayer(changing: Promise<Decision<Player>>): Promise<Ack<'admin:ban'>> {
    const changed = await changing;
    if (!changed.ok) return changed;
    const [player] = await readConsolePlayers(store, [changed.value.id]);
    return player ? { ok: true, player } : noSuchPlayer(changed.value.id);
  }

  /** If it fails, its lease runs out and its timer starts it again. */
  const clear = (lease: Lease): Promise<unknown> =>
    carryOut(store, lease, stopping.signal).catch((error: unknown) => {
      if (!stopping.signal.aborted) logFault(log, error, { task: 'clear-board' });
    });

  const handlers: Admin['handlers'] = {
    async 'admin:claim'(from, { code }) {
      const claimed = await claimAdmin(store, actorOf(from), code);
      return claimed.ok ? { ok: true } : claimed;
    },
    async 'admin:overview'(from) {
      await auditRead(store, actorOf(from), 'overview');
      const [counts, servers] = await Promise.all([
        readCounts(store, time.wall(), config.keepMatchesDays),
        health.ofAllServers(),
      ]);
      return { ok: true, overview: { ...counts, servers } };
    },
    async 'admin:players'(from, { query = '', list = 'newest', ...paging }) {
      await auditRead(store, actorOf(from), 'players');
      const [ids, more] = await readPage(paging, (page) => findPlayerIds(store, query, list, page));
      const players = await readConsolePlayers(store, ids);
      const [first] = players;
      if (first?.id === playerIdIn(query)) players[0] = await withEntrantNames(store, first);
      return { ok: true, players, more };
    },
    async 'admin:audit'(from, { reads = false, ...paging }) {
      await auditRead(store, actorOf(from), 'audit');
      const [entries, more] = await readPage(paging, (page) => readAudit(store, reads, page));
      return { ok: true, entries, more };
    },
    'admin:ban': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'ban')),
    'admin:unban': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'unban')),
    'admin:delete': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'delete')),
    'admin:dismiss': (from, { id }) => withPlayer(moderation(from).dismissReports(id)),
    'admin:rename': (from, { id, name }) =>
      withPlayer(moderation(from).rename(id, name, tournaments.changes)),
    async 'admin:recover'(from, { id }) {
      const offer = await moderation(from).offerRecovery(id);
      return offer.ok ? { ok: true, ...offer.value } : offer;
    },
    async 'admin:clear-board'(from, { game, preset, actionId = null }) {
      const board = parseBoardName(BUILT_IN_GAMES, game, preset);
      if (!board.ok) return board;
      const lease = await beginClearing(store, actorOf(from), board.value, actionId);
      if (lease) await Promise.race([clear(lease), delay(CLEARING_PATIENCE_MS, undefined, { ref: false })]);
      return { ok: true, finished: !(await readRecord(store, CLEARING, clearingKey(board.value)))?.lease };
    },
    async 'admin:site'(from, typed) {
      const changed = await site.change(actorOf(from), typed);
      return changed.ok ? { ok: true, site: changed.value } : changed;
    },
    'site:watch': async (from) => ({ ok: true, site: await site.follow(from) }),
    'site:unwatch'(from) {
      site.unfollow(from);
      return Promise.resolve({ ok: true });
    },
  };

  return {
    handlers,
    routes: seasonRoutes(store),
    timerHandlers: {
      async [CLEARING.name](key) {
        const lease = await takeOverClearing(store, key, time.now());
        // Other timers wait for this handler, so the work goes on behind it.
        if (lease) void clear(lease);
      },
    },
    readSite: site.read,
    stop: () => stopping.abort(),
  };
}
