import { DAY_MS } from '../../shared/time.ts';
import { RECORD_KINDS } from '../backup/record-kinds.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import { removeMatch } from '../matches/match-store.ts';
import { transact, type Draft } from '../store/draft.ts';
import { retentionList } from '../store/records.ts';
import { idIn, orderIn } from '../store/rows.ts';
import type { DataStore } from '../store/store.ts';

export const RETENTION_PAUSE_MS = 10 * 60_000;

const BATCH = 100;

type Remove = (draft: Draft, id: string) => Promise<void>;

async function sweep(
  store: DataStore,
  list: string,
  before: number,
  remove: Remove,
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const rows = (await store.rows(list, { offset: 0, limit: BATCH })).filter((row) => orderIn(row) < before);
    if (rows.length === 0) return;
    await Promise.all(
      rows.map((row) =>
        transact(store, async (draft) => {
          await remove(draft, idIn(row));
          draft.moveRows([{ list, row }], []);
        }),
      ),
    );
  }
}

/** Removes old finished matches, and the old records of each kind that declares a `retention`. 0 days is for good. */
export async function removeExpired(
  store: DataStore,
  wallMs: number,
  keepMatchesDays: number,
  stopping: AbortSignal,
): Promise<void> {
  for (const kind of RECORD_KINDS) {
    const { retention } = kind;
    const days = retention?.days === 'matches' ? keepMatchesDays : retention?.days;
    if (!retention || !days) continue;
    const before = wallMs - days * DAY_MS;
    const removeIfOld: Remove = async (draft, key) => {
      const value = await draft.getIfReadable(kind, key);
      if (value === null || (retention.since(value) ?? Infinity) >= before) return;
      await retention.removeParts?.(store, value);
      draft.put(kind, key, null);
    };
    await sweep(store, retentionList(kind), before, removeIfOld, stopping);
  }
  if (keepMatchesDays > 0)
    await sweep(store, MATCH_LISTS.ended, wallMs - keepMatchesDays * DAY_MS, removeMatch, stopping);
}
