import { evict } from '../../../shared/tournament/entries.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { idIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Changes } from './changes.ts';
import { TOURNAMENT_LISTS, WHOLE_LIST } from './records.ts';

/** Takes a banned or deleted player out of every tournament. Doing it twice changes nothing. */
export async function evictFromAll(
  store: DataStore,
  changes: Changes,
  playerId: string,
  isDeleted: boolean,
): Promise<void> {
  const lists = [TOURNAMENT_LISTS.entries(playerId), TOURNAMENT_LISTS.organising(playerId)];
  const rows = (await Promise.all(lists.map((list) => store.rows(list, WHOLE_LIST)))).flat();
  for (const id of new Set(rows.map((row) => idIn(row).split(':')[0] ?? '')))
    await changes.apply(id, (edit) => evict(edit, playerId, isDeleted)).catch(nullIfUnreadable);
}
