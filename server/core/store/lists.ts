import { inChunks } from '../base/chunks.ts';
import { readRecords, type RecordKind } from './records.ts';
import { idIn } from './rows.ts';
import type { DataStore, Page } from './store.ts';

/** About a millisecond's work. A move takes several turns of the event loop, and waits this long in each. */
export const RECORDS_PER_READ = 50;

/** More rows than any list has that is read whole. */
export const WHOLE_LIST = { offset: 0, limit: 1_000_000 };

export async function idsOn(store: DataStore, list: string, page: Page = WHOLE_LIST): Promise<string[]> {
  return (await store.rows(list, page)).map(idIn);
}

/** Leaves out a record that is missing or cannot be read. */
export function readInChunks<T>(
  store: DataStore,
  kind: RecordKind<T>,
  keys: readonly string[],
): Promise<T[]> {
  return inChunks(keys, RECORDS_PER_READ, async (some) =>
    (await readRecords(store, kind, some)).filter((value) => value !== null),
  );
}
