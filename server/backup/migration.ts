import { setTimeout as delay } from 'node:timers/promises';
import { nextDeadline } from '../../shared/match/deadlines.ts';
import type { Log } from '../base/log.ts';
import { rowsOf } from '../matches/match-lists.ts';
import { decodeIfReadable, snapshotOf } from '../matches/match-store.ts';
import { transact, type Draft } from '../store/draft.ts';
import { formatOf, type RecordKind } from '../store/records.ts';
import { STORE_FORMAT, type Store } from '../store/store.ts';
import { EXPORTED_KINDS } from './record-kinds.ts';

const WAIT_MS = 500;
const PROGRESS_MS = 2000;

const WAITING =
  'Servers of an older release are running on this store. This one starts when they have stopped.';
const MIGRATING = `The store is being upgraded to format ${STORE_FORMAT}.`;

async function rewriteRecord(draft: Draft, kind: RecordKind, key: string): Promise<void> {
  const value = await draft.getIfReadable(kind, key);
  if (value !== null) draft.put(kind, key, value);
}

/** The new snapshot takes in the log's tail, which is thus never played under later rules. */
async function rewriteMatch(draft: Draft, id: string, matchTime: number): Promise<void> {
  const loaded = decodeIfReadable(id, await draft.store.readMatch(id));
  if (!loaded?.isOutdated) return;
  const { match, revision } = loaded;
  draft.matches.push({
    id,
    expected: revision,
    entries: [],
    snapshot: snapshotOf(match, nextDeadline(match, matchTime)),
  });
  draft.moveRows([], rowsOf(match));
}

/**
 * Rewrites each record and match that is in an older format, a batch at a time. Each is its own conditional commit
 * and says its format, so this can be killed at any point, run again, or run by several servers at once. What
 * cannot be read is left as it is.
 */
async function rewriteAll(store: Store, log: Log): Promise<void> {
  const checked = { records: 0, matches: 0 };
  const progress = setInterval(() => log.info(checked, 'Upgrading the store'), PROGRESS_MS);
  try {
    for (const kind of EXPORTED_KINDS) {
      for await (const batch of store.scanRecords(kind.name)) {
        const outdated = batch.filter(({ value }) => formatOf(value) < STORE_FORMAT);
        await Promise.all(
          outdated.map(({ key }) => transact(store, (draft) => rewriteRecord(draft, kind, key))),
        );
        checked.records += batch.length;
      }
    }
    const matchTime = (await store.lastMatchTime()) ?? 0;
    for await (const ids of store.scanMatches()) {
      await Promise.all(ids.map((id) => transact(store, (draft) => rewriteMatch(draft, id, matchTime))));
      checked.matches += ids.length;
    }
  } finally {
    clearInterval(progress);
  }
  log.info(checked, `The store is now in format ${STORE_FORMAT}`);
}

/** Brings the store to today's format, once no server of an older one is running on it. */
export async function migrate(store: Store, log: Log, onStage: (stage: string) => void): Promise<void> {
  let state = await store.beginMigration();
  if (state === 'older_servers') {
    log.warn(WAITING);
    onStage(WAITING);
  }
  while (state === 'older_servers') state = await delay(WAIT_MS).then(() => store.beginMigration());
  if (state === 'current') return;
  log.info(MIGRATING);
  onStage(MIGRATING);
  await rewriteAll(store, log);
  await store.finishMigration();
}
