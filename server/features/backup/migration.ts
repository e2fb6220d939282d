import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import type { Games } from '../../../shared/games/game.ts';
import { nextDeadline } from '../../../shared/match/deadlines.ts';
import { revised } from '../../../shared/match/match.ts';
import type { Core } from '../../core/feature.ts';
import { rowsOf } from '../matches/match-lists.ts';
import { decodeIfReadable, snapshotOf } from '../matches/match-store.ts';
import { tallyOldResults } from '../social/versus.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { formatOf, type RecordKind } from '../../core/store/records.ts';
import { STORE_FORMAT } from '../../core/store/store.ts';

const WAIT_MS = 500;
const PROGRESS_MS = 2000;

const WAITING =
  'Servers of an older release are running on this store. This one starts when they have stopped.';
const MIGRATING = `The store is being upgraded to format ${STORE_FORMAT}.`;

type Parts = Pick<Core, 'store' | 'games' | 'kinds' | 'log'>;

async function rewriteRecord(draft: Draft, kind: RecordKind, key: string): Promise<void> {
  const value = await draft.getIfReadable(kind, key);
  if (value !== null) draft.put(kind, key, value);
}

/**
 * Each new snapshot takes in its log's tail, which is thus never played under later rules. A batch is one commit,
 * with the head-to-head scores that it adds to: in commits of their own, one pair's matches would all conflict.
 */
async function rewriteMatches(
  draft: Draft,
  games: Games,
  ids: readonly string[],
  matchTime: number,
): Promise<void> {
  const read = await Promise.all(
    [...new Set(ids)].map(async (id) => decodeIfReadable(games, id, await draft.store.readMatch(id))),
  );
  const outdated = read.flatMap((loaded) => (loaded?.isOutdated ? [loaded] : []));
  await tallyOldResults(
    draft,
    outdated.map(({ match }) => match),
  );
  for (const { match, revision } of outdated) {
    const snapshot = snapshotOf(revised(match, { tallied: true }), nextDeadline(match, matchTime));
    draft.matches.push({ id: match.id, expected: revision, entries: [], snapshot });
    draft.moveRows([], rowsOf(match));
  }
}

/**
 * Rewrites each record and match that is in an older format, a batch at a time. Each commit is conditional, and
 * each says its format, so this can be killed at any point, run again, or run by several servers at once. What
 * cannot be read is left as it is.
 */
async function rewriteAll({ store, games, kinds, log }: Parts): Promise<void> {
  const checked = { records: 0, matches: 0 };
  const progress = setInterval(() => log.info(checked, 'Upgrading the store'), PROGRESS_MS);
  try {
    for (const kind of kinds.filter(({ exported }) => exported)) {
      for await (const batch of store.scanRecords(kind.name)) {
        const outdated = batch.filter(({ value }) => formatOf(value) < STORE_FORMAT);
        await Promise.all(
          outdated.map(({ key }) => transact(store, (draft) => rewriteRecord(draft, kind, key))),
        );
        checked.records += batch.length;
        // On SQLite, a batch with nothing to write would leave no turn for the progress line or `/readyz`.
        await nextTurn();
      }
    }
    const matchTime = (await store.lastMatchTime()) ?? 0;
    for await (const ids of store.scanMatches()) {
      await transact(store, (draft) => rewriteMatches(draft, games, ids, matchTime));
      checked.matches += ids.length;
      await nextTurn();
    }
  } finally {
    clearInterval(progress);
  }
  log.info(checked, `The store is now in format ${STORE_FORMAT}`);
}

/** Brings the store to today's format, once no server of an older one is running on it. */
export async function migrate(parts: Parts, onStage: (stage: string) => void): Promise<void> {
  const { store, log } = parts;
  let state = await store.beginMigration();
  if (state === 'older_servers') {
    log.warn(WAITING);
    onStage(WAITING);
  }
  while (state === 'older_servers') state = await delay(WAIT_MS).then(() => store.beginMigration());
  if (state === 'current') return;
  log.info(MIGRATING);
  onStage(MIGRATING);
  await rewriteAll(parts);
  await store.finishMigration();
}
