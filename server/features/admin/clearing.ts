import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { chooseGame, type Games } from '../../../shared/games/game.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { randomCode } from '../../core/base/random.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Player } from '../players/player.ts';
import { transact } from '../../core/store/draft.ts';
import { decodeIfReadable, type RecordKind } from '../../core/store/records.ts';
import type { DataStore, Store } from '../../core/store/store.ts';
import { auditChange, type Actor } from './audit.ts';
import { SEASON, seasonSoFar } from '../rankings/seasons.ts';

/** If whoever is clearing a board is silent for this long, a server takes over. */
const LEASE_MS = 10_000;
/** Few enough that moves get through in between. */
const PLAYERS_PER_STEP = 100;

/** A game's leaderboard or, with a preset, its record boards. */
export interface BoardName {
  game: string;
  preset: string | null;
}

const clearingSchema = z.object({
  game: z.string(),
  preset: z.string().nullable(),
  actionId: z.string().nullable(),
  /** Who is doing the work, and until when in match time. `null` once it is done. */
  lease: z.object({ holder: z.string(), until: z.number() }).nullable(),
});

/** The latest clearing of a board. It takes many commits, and this has it finished after a crash. */
export const CLEARING: RecordKind<z.infer<typeof clearingSchema>> = {
  name: 'clearing',
  schema: clearingSchema,
  exported: true,
  timer: ({ lease }) => lease?.until ?? null,
};

/** The right to work on the clearing with that key. */
export interface Lease {
  key: string;
  holder: string;
}

export const clearingKey = ({ game, preset }: BoardName): string => `${game}:${preset ?? ''}`;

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
 * Keeps the board's top as a season, and gives the lease for `carryOut`. It gives `null` for a request that was made
 * before. A clearing that is under way is taken over, and its season stands.
 */
export function beginClearing(
  store: Store,
  games: Games,
  actor: Actor,
  board: BoardName,
  actionId: string | null,
): Promise<Lease | null> {
  const lease = { key: clearingKey(board), holder: randomCode() };
  return transact(store, async (draft) => {
    const last = await draft.getIfReadable(CLEARING, lease.key);
    if (actionId !== null && last?.actionId === actionId) return null;
    if (!last?.lease) {
      const season = await seasonSoFar(store, games, board.game, board.preset, actor.at);
      if (season.total > 0) draft.put(SEASON, randomCode(), season);
      auditChange(draft, actor, 'clear-board', null, { game: board.game, preset: board.preset ?? '' });
    }
    draft.put(CLEARING, lease.key, {
      ...board,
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

/** Moves the lease's end, or with `null` ends it. Gives the board, unless someone else has taken over. */
function renew(store: DataStore, { key, holder }: Lease, until: number | null): Promise<BoardName | null> {
  return transact(store, async (draft) => {
    const clearing = await draft.get(CLEARING, key);
    if (clearing?.lease?.holder !== holder) return null;
    if (until !== clearing.lease.until)
      draft.put(CLEARING, key, { ...clearing, lease: until === null ? null : { holder, until } });
    return clearing;
  });
}

function cleared(player: Player, { game, preset }: BoardName): Player {
  if (preset === null) {
    const { [game]: standing, ...ratings } = player.ratings;
    return standing ? { ...player, ratings } : player;
  }
  const bests = player.bests.filter((best) => best.game !== game || best.preset !== preset);
  return bests.length < player.bests.length ? { ...player, bests } : player;
}

/** Goes through all players, not only the board, or an unban would bring an old row back. Gives how many it changed. */
export async function carryOut(store: Store, lease: Lease, stopping?: AbortSignal): Promise<number> {
  let count = 0;
  for await (const batch of store.scanRecords(PLAYER.name)) {
    const board = stopping?.aborted ? null : await renew(store, lease, await leaseEnd(store));
    if (!board) return count;
    for (let from = 0; from < batch.length; from += PLAYERS_PER_STEP) {
      const holders = batch
        .slice(from, from + PLAYERS_PER_STEP)
        .flatMap(({ key, value }) => decodeIfReadable(PLAYER, key, value) ?? [])
        .filter((player) => cleared(player, board) !== player);
      await Promise.all(
        holders.map(({ id }) =>
          transact(store, (draft) => draft.update(PLAYER, id, (player) => cleared(player, board))),
        ),
      );
      count += holders.length;
      await nextTurn();
    }
  }
  await renew(store, lease, null);
  return count;
}
