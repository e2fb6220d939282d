import { evict } from '../../../shared/tournament/entries.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { transact } from '../../core/store/draft.ts';
import { idsOn, readInChunks, WHOLE_LIST } from '../../core/store/lists.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Changes } from './changes.ts';
import type { Eraser } from './erasure.ts';
import { ENTRANT, noteChange, TOURNAMENT, TOURNAMENT_LISTS } from './records.ts';

interface Parts {
  store: DataStore;
  changes: Changes;
  eraser: Eraser;
}

/** Erases the names that a player chose in tournaments. It needs no running server. */
export async function eraseEntrantNames(store: DataStore, playerId: string): Promise<void> {
  for (const key of await store.rows(TOURNAMENT_LISTS.names(playerId), WHOLE_LIST)) {
    await transact(store, async (draft) => {
      const entrant = await draft.getIfReadable(ENTRANT, key);
      if (entrant?.namedBy !== playerId) return;
      draft.put(ENTRANT, key, { ...entrant, name: '', namedBy: null, revision: entrant.revision + 1 });
      noteChange(draft, entrant.tournament, [entrant]);
    });
  }
}

/** An unlisted one goes on for its entrants, but a listed one would keep its title on show. */
async function deleteListed({ store, eraser }: Parts, organiser: string): Promise<void> {
  const ids = await idsOn(store, TOURNAMENT_LISTS.organised(organiser));
  for (const { id, listed } of await readInChunks(store, TOURNAMENT, ids))
    if (listed) await eraser.remove(id);
}

/** Takes a banned or deleted player out of every tournament. Doing it twice changes nothing. */
export async function evictFromAll(parts: Parts, playerId: string, isDeleted: boolean): Promise<void> {
  const { store, changes } = parts;
  await eraseEntrantNames(store, playerId);
  if (isDeleted) await deleteListed(parts, playerId);
  const lists = [TOURNAMENT_LISTS.entries(playerId), TOURNAMENT_LISTS.organising(playerId)];
  const rows = (await Promise.all(lists.map((list) => store.rows(list, WHOLE_LIST)))).flat();
  for (const id of new Set(rows.map((row) => idIn(row).split(':')[0] ?? '')))
    await changes.apply(id, (edit) => evict(edit, playerId, isDeleted)).catch(nullIfUnreadable);
}
