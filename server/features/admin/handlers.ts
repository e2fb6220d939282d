import { setTimeout as delay } from 'node:timers/promises';
import type { Games } from '../../../shared/games/game.ts';
import type { Decision } from '../../../shared/protocol/errors.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import type { Config } from '../../core/base/config.ts';
import type { Health } from '../../core/cluster/health.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Player } from '../players/player.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { readRecord } from '../../core/store/records.ts';
import type { Page, Store } from '../../core/store/store.ts';
import type { Changes } from '../tournaments/changes.ts';
import { actorOf, auditRead, readAudit } from './audit.ts';
import { CLEARING, clearingKey } from '../rankings/season-change.ts';
import { beginClearing, parseBoardName, type Lease } from './clearing.ts';
import { findPlayerIds, playerIdIn, readConsolePlayers, withEntrantNames } from './console-players.ts';
import { Moderation, noSuchPlayer } from './moderation.ts';
import { readCounts } from './overview.ts';
import { claimAdmin } from './roles.ts';
import type { AdminRequestName, ConsolePlayer } from '../../../shared/protocol/admin.ts';

const DEFAULT_LIMIT = 50;
const MOST_LIMIT = 100;
/** A large board is answered as unfinished, well within the time that an ack has. */
const CLEARING_PATIENCE_MS = 2000;

/** Adds what a later feature knows to the players that the console lists. */
export type Annotation = (players: ConsolePlayer[]) => Promise<ConsolePlayer[]>;

interface Parts {
  config: Config;
  store: Store;
  games: Games;
  time: MatchTime;
  health: Health;
  changes: Pick<Changes, 'apply'>;
  clear: (lease: Lease) => Promise<unknown>;
  annotations: readonly Annotation[];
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

export function adminHandlers({
  config,
  store,
  games,
  time,
  health,
  changes,
  clear,
  annotations,
}: Parts): Handlers<AdminRequestName> {
  const moderation = (from: Connection): Moderation => new Moderation(store, actorOf(from, time));

  async function withPlayer(changing: Promise<Decision<Player>>): Promise<Ack<'admin:ban'>> {
    const changed = await changing;
    if (!changed.ok) return changed;
    const [player] = await readConsolePlayers(store, [changed.value.id]);
    return player ? { ok: true, player } : noSuchPlayer(changed.value.id);
  }

  return {
    async 'admin:claim'(from, { code }) {
      const claimed = await claimAdmin(store, actorOf(from, time), code);
      return claimed.ok ? { ok: true } : claimed;
    },
    async 'admin:overview'(from) {
      await auditRead(store, actorOf(from, time), 'overview');
      const [counts, servers] = await Promise.all([
        readCounts(store, time.wall(), config.keepMatchesDays),
        health.ofAllServers(),
      ]);
      return { ok: true, overview: { ...counts, servers } };
    },
    async 'admin:players'(from, { query = '', list = 'newest', ...paging }) {
      await auditRead(store, actorOf(from, time), 'players');
      const [ids, more] = await readPage(paging, (page) => findPlayerIds(store, query, list, page));
      let players = await readConsolePlayers(store, ids);
      for (const annotate of annotations) players = await annotate(players);
      const [first] = players;
      if (first?.id === playerIdIn(query)) players[0] = await withEntrantNames({ store, games }, first);
      return { ok: true, players, more };
    },
    async 'admin:audit'(from, { reads = false, ...paging }) {
      await auditRead(store, actorOf(from, time), 'audit');
      const [entries, more] = await readPage(paging, (page) => readAudit(store, reads, page));
      return { ok: true, entries, more };
    },
    'admin:ban': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'ban')),
    'admin:unban': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'unban')),
    'admin:delete': (from, { id }) => withPlayer(moderation(from).setStatus(id, 'delete')),
    'admin:dismiss': (from, { id }) => withPlayer(moderation(from).dismissReports(id)),
    'admin:rename': (from, { id, name }) => withPlayer(moderation(from).rename(id, name, games, changes)),
    async 'admin:recover'(from, { id }) {
      const offer = await moderation(from).offerRecovery(id);
      return offer.ok ? { ok: true, ...offer.value } : offer;
    },
    async 'admin:clear-board'(from, { game, preset, actionId = null }) {
      const board = parseBoardName(games, game, preset);
      if (!board.ok) return board;
      const lease = await beginClearing(store, actorOf(from, time), board.value, actionId);
      if (lease) await Promise.race([clear(lease), delay(CLEARING_PATIENCE_MS, undefined, { ref: false })]);
      return { ok: true, finished: !(await readRecord(store, CLEARING, clearingKey(board.value)))?.lease };
    },
  };
}
