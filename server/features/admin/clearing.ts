import { setImmediate as nextTurn } from 'node:timers/promises';
import { chooseGame, type Games } from '../../../shared/games/game.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { randomCode } from '../../core/base/random.ts';
import { PLAYER } from '../players/player-record.ts';
import { transact } from '../../core/store/draft.ts';
import { decodeIfReadable } from '../../core/store/records.ts';
import type { DataStore, Store } from '../../core/store/store.ts';
import { auditChange, type Actor } from './audit.ts';
import {
  CLEARING,
  clearingKey,
  clearingUnderWay,
  inNewSeason,
  type BoardName,
  type Clearing,
} from '../rankings/season-change.ts';

/** If whoever is clearing a board is silent for this long, a server takes over. */
const LEASE_MS = 10_000;
/** Few enough that moves get through in between. */
const PLAYERS_PER_STEP = 100;

/** The right to work on the clearing with that key. */
export interface Lease {
  key: string;
  holder: string;
}

export function parseBoardName(games: Games, id: string, preset: string | undefined): Decision<BoardName> {
  const found = chooseGame(games, id, 'GAME');
  if (!found.ok) return found;
  const game = found.value;
  if (preset === undefined) return accept({ game: id, preset: null });
  if (!game.solo) return refuse('bad_request', `The game ${id} has no record boards.`);
  return Object.hasOwn(game.presets, preset)
    ? accept({ game: id, preset })
    : refuse('bad_request', `PRESET must be one of: ${Object.keys(game.presets).join(', ')}.`);
}

async function leaseEnd(store: Store): Promise<number> {
  return ((await store.lastMatchTime()) ?? 0) + LEASE_MS;
}

/**
 * Ends the board's season, and gives the lease for `carryOut`. It gives `null` for a request that was made
 * before. A clearing that is under way is taken over, and its season stands.
 */
export function beginClearing(
  store: Store,
  actor: Actor,
  board: BoardName,
  actionId: string | null,
): Promise<Lease | null> {
  const lease = { key: clearingKey(board), holder: randomCode() };
  return transact(store, async (draft) => {
    const last = await draft.getIfReadable(CLEARING, lease.key);
    if (actionId !== null && last?.actionId === actionId) return null;
    if (!last?.lease)
      auditChange(draft, actor, 'clear-board', null, { game: board.game, preset: board.preset ?? '' });
    draft.put(CLEARING, lease.key, {
      ...(last?.lease ? last : { ...board, season: randomCode(), unkeptAt: actor.at }),
      actionId,
      lease: { holder: lease.holder, until: await leaseEnd(store) },
    });
    return lease;
  });
}

/** For the clearing's timer. Gives the lease if its holder has gone silent. */
export function takeOverClearing(store: Store, key: string, now: number): Promise<Lease | null> {
  const holder = randomCode();
  return transact(store, async (draft) => {
    const clearing = await draft.getIfReadable(CLEARING, key);
    if (!clearing?.lease || clearing.lease.until > now) {
      draft.setTimer({ kind: CLEARING.name, id: key, at: clearing?.lease?.until ?? null });
      return null;
    }
    draft.put(CLEARING, key, { ...clearing, lease: { holder, until: now + LEASE_MS } });
    return { key, holder };
  });
}

/** Moves the lease's end, or with `null` ends it. Gives the clearing, unless someone else has taken over. */
function renew(store: DataStore, { key, holder }: Lease, until: number | null): Promise<Clearing | null> {
  return transact(store, async (draft) => {
    const clearing = await draft.get(CLEARING, key);
    if (clearing?.lease?.holder !== holder) return null;
    if (until !== clearing.lease.until)
      draft.put(CLEARING, key, { ...clearing, lease: until === null ? null : { holder, until } });
    return clearing;
  });
}

/** Goes through all players, not only the board, or an unban would bring an old row back. Gives how many it changed. */
export async function carryOut(
  store: Store,
  games: Games,
  lease: Lease,
  stopping?: AbortSignal,
): Promise<number> {
  const begun = await renew(store, lease, await leaseEnd(store));
  const game = begun && games.get(begun.game);
  if (game) await transact(store, (draft) => clearingUnderWay(draft, game, begun.preset));
  let count = 0;
  for await (const batch of store.scanRecords(PLAYER.name)) {
    const clearing = stopping?.aborted ? null : await renew(store, lease, await leaseEnd(store));
    if (!clearing) return count;
    for (let from = 0; from < batch.length; from += PLAYERS_PER_STEP) {
      const holders = batch
        .slice(from, from + PLAYERS_PER_STEP)
        .flatMap(({ key, value }) => decodeIfReadable(PLAYER, key, value) ?? [])
        .filter((player) => inNewSeason(player, clearing) !== player);
      await Promise.all(
        holders.map(({ id }) =>
          transact(store, (draft) => draft.update(PLAYER, id, (player) => inNewSeason(player, clearing))),
        ),
      );
      count += holders.length;
      await nextTurn();
    }
  }
  await renew(store, lease, null);
  return count;
}
