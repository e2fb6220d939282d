import { setTimeout as delay } from 'node:timers/promises';
import { DAY_MS } from '../../../shared/time.ts';
import type { Core } from '../../core/feature.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import { removeMatch } from '../matches/match-store.ts';
import { transact, removeOwned, type Draft } from '../../core/store/draft.ts';
import { retentionList } from '../../core/store/records.ts';
import { idIn, orderIn } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import { nextTrustedDate, TRUSTED_DATE, type TrustedDate } from './trusted-date.ts';

export const RETENTION_PAUSE_MS = 10 * 60_000;

/** A few milliseconds of work, and then a rest of twice as long, so that most moves never meet it. */
const BATCH = 10;
const REST_FACTOR = 2;
const LONGEST_REST_MS = 50;

type Remove = (draft: Draft, id: string) => Promise<void>;

async function sweep(
  store: DataStore,
  list: string,
  before: number,
  remove: Remove,
  stopping: AbortSignal,
): Promise<number> {
  let count = 0;
  while (!stopping.aborted) {
    const startedAt = performance.now();
    const rows = (await store.rows(list, { offset: 0, limit: BATCH })).filter((row) => orderIn(row) < before);
    if (rows.length === 0) break;
    await Promise.all(
      rows.map((row) =>
        transact(store, async (draft) => {
          await remove(draft, idIn(row));
          draft.moveRows([{ list, row }], []);
        }),
      ),
    );
    count += rows.length;
    await delay(Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - startedAt)));
  }
  return count;
}

/** Removes old finished matches, and the old records of each kind that declares a `retention`. 0 days is for good. */
export async function removeExpired(
  { store, games, kinds }: Pick<Core, 'store' | 'games' | 'kinds'>,
  wallMs: number,
  keepMatchesDays: number,
  stopping: AbortSignal,
): Promise<{ records: number; matches: number }> {
  const removed = { records: 0, matches: 0 };
  for (const kind of kinds) {
    const { retention } = kind;
    const days = retention?.days === 'matches' ? keepMatchesDays : retention?.days;
    if (!retention || !days) continue;
    const before = wallMs - days * DAY_MS;
    const removeIfOld: Remove = async (draft, key) => {
      const value = await draft.getIfReadable(kind, key);
      if (value === null || (retention.since(value) ?? Infinity) >= before) return;
      await retention.removeParts?.(store, value);
      await removeOwned(draft, kinds, kind, key);
      draft.put(kind, key, null);
    };
    removed.records += await sweep(store, retentionList(kind), before, removeIfOld, stopping);
  }
  if (keepMatchesDays > 0)
    removed.matches = await sweep(
      store,
      MATCH_LISTS.ended,
      wallMs - keepMatchesDays * DAY_MS,
      (draft, id) => removeMatch(draft, { games, kinds }, id),
      stopping,
    );
  return removed;
}

function updateTrustedDate(store: DataStore, wallMs: number): Promise<TrustedDate> {
  return transact(store, async (draft) => {
    // A store that was just upgraded or imported has no such record, but its newest match has a date.
    const [newest] = await store.rows(MATCH_LISTS.ended, { offset: 0, limit: 1, reverse: true });
    const first = { trustedAt: newest === undefined ? wallMs : orderIn(newest), jumpedAt: null };
    const date = nextTrustedDate((await draft.getIfReadable(TRUSTED_DATE, 'site')) ?? first, wallMs);
    draft.put(TRUSTED_DATE, 'site', date);
    return date;
  });
}

/** Removes what is old by a date that can be trusted, and says what it did. */
export async function runRetention(
  { store, games, kinds, config, log, warnings }: Core,
  wallMs: number,
  stopping: AbortSignal,
): Promise<void> {
  const { trustedAt, jumpedAt } = await updateTrustedDate(store, wallMs);
  if (jumpedAt === null) warnings.clear('clock_jumped', 'Old matches and guests are removed as usual again.');
  else
    warnings.raise(
      'clock_jumped',
      `The date is ${Math.round((wallMs - trustedAt) / DAY_MS)} days later than when this site last ran. In case the clock is wrong, what has grown old since then is kept for another day.`,
    );
  const removed = await removeExpired({ store, games, kinds }, trustedAt, config.keepMatchesDays, stopping);
  if (removed.records + removed.matches > 0) log.info(removed, 'Old matches and records were removed');
}
