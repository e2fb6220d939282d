import { z } from 'zod';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { readPlayers, PLAYER } from '../players/player-record.ts';
import { NO_SUCH_PLAYER } from '../players/player.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';

const BLOCKS_PER_PLAYER = 500;
const BLOCKERS_READ = 5000;

const blockersList = (playerId: string): string => `blockers:${playerId}`;

/** Under each player, the ids of those whom they have blocked. */
export const BLOCKS: RecordKind<string[]> = {
  name: 'blocks',
  schema: z.array(z.string()),
  exported: true,
  owner: PLAYER,
  rows: (ids, blocker) => ids.map((id) => ({ list: blockersList(id), row: blocker })),
};

export async function readBlocked(store: DataStore, playerId: string): Promise<string[]> {
  return (await readRecord(store, BLOCKS, playerId)) ?? [];
}

export async function hasBlocked(store: DataStore, blocker: string, other: string): Promise<boolean> {
  return (await readBlocked(store, blocker)).includes(other);
}

export async function readBlockers(store: DataStore, playerId: string): Promise<Set<string>> {
  return new Set(await store.rows(blockersList(playerId), { offset: 0, limit: BLOCKERS_READ }));
}

/** Gives the refusal, if there is one. */
export async function setBlocked(
  store: DataStore,
  blocker: string,
  id: string,
  blocked: boolean,
  bill: Bill,
): Promise<Refused | undefined> {
  if (id === blocker) return refuse('bad_request', 'You cannot block yourself.');
  if (blocked && !(await readPlayers(store, [id]))[0]) return NO_SUCH_PLAYER;
  return transact(store, async (draft) => {
    const held = (await draft.getIfReadable(BLOCKS, blocker)) ?? [];
    if (held.includes(id) === blocked) return undefined;
    if (blocked && held.length >= BLOCKS_PER_PLAYER)
      return refuse('bad_request', `A player may block ${BLOCKS_PER_PLAYER} others. Unblock one first.`);
    const unpaid = blocked ? bill.charge('notes') : undefined;
    if (unpaid) return unpaid;
    const ids = blocked ? [...held, id] : held.filter((each) => each !== id);
    draft.put(BLOCKS, blocker, ids.length > 0 ? ids : null);
    draft.hints.push({ kind: 'inbox', id: blocker });
    return undefined;
  });
}
