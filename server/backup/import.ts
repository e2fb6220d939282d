import { nextDeadline } from '../../shared/match/deadlines.ts';
import { insertMatch } from '../matches/match-store.ts';
import { savePlayer } from '../players/player-store.ts';
import { PAIR_KEPT_MS } from '../rankings/rating-results.ts';
import { Draft } from '../store/draft.ts';
import { LISTS, rowFor } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import type { Counts, Progress } from './export-format.ts';
import { readExport, type Item } from './export-reader.ts';

const BATCH = 200;

async function draftOf(store: Store, item: Item, matchTime: number): Promise<Draft> {
  const draft = new Draft(store);
  if (item.type === 'player') await savePlayer(draft, item.player.id, null, item.player);
  if (item.type === 'match') insertMatch(draft, item.match, nextDeadline(item.match, matchTime), item.log);
  if (item.type === 'pair') draft.write('pair', item.key, item.starts.join(), PAIR_KEPT_MS);
  if (item.type === 'notice') draft.moveRows([], [{ list: LISTS.notices, row: rowFor([0], item.player) }]);
  return draft;
}

export async function importStore(store: Store, file: string, progress: Progress): Promise<Counts> {
  const counts = { players: 0, matches: 0 };
  let matchTime = Date.now();
  let batch: Item[] = [];

  async function flush(): Promise<void> {
    await Promise.all(
      batch.map(async (item) => {
        // A live Redis export may hold a record twice. The second then conflicts, and is passed over.
        if (!(await store.commit((await draftOf(store, item, matchTime)).toCommit()))) return;
        if (item.type === 'player') counts.players++;
        if (item.type === 'match') counts.matches++;
      }),
    );
    batch = [];
    progress(counts);
  }

  for await (const item of readExport(file)) {
    if (item.type === 'header') {
      // Only now, so that a wrong file leaves the store untouched.
      await store.beginImport();
      matchTime = item.matchTime ?? matchTime;
    } else if (batch.push(item) === BATCH) {
      await flush();
    }
  }
  await flush();
  await store.setMatchTime(matchTime);
  await store.finishImport();
  return counts;
}
