import { nextDeadline } from '../../../shared/match/deadlines.ts';
import { revised, type Match } from '../../../shared/match/match.ts';
import { insertMatch, type MatchSource } from '../matches/match-store.ts';
import { PLAYER } from '../players/player-record.ts';
import { tallyOldResults } from '../social/versus.ts';
import { Draft, transact } from '../../core/store/draft.ts';
import type { Store } from '../../core/store/store.ts';
import type { Counts, Item, Progress } from './export-format.ts';
import { readExport } from './export-reader.ts';
import type { RecordKind } from '../../core/store/records.ts';

const BATCH = 200;

function draftOf(store: Store, item: Item, matchTime: number): Draft {
  const draft = new Draft(store);
  if (item.type === 'match')
    insertMatch(draft, revised(item.match, { tallied: true }), nextDeadline(item.match, matchTime), item.log);
  else draft.put(item.kind, item.key, item.value);
  return draft;
}

export async function importStore(
  { store, games }: MatchSource<Store>,
  kinds: readonly RecordKind[],
  file: string,
  progress: Progress,
): Promise<Counts> {
  const counts = { players: 0, matches: 0 };
  let matchTime = Date.now();
  let batch: Item[] = [];

  async function flush(): Promise<void> {
    const added: Match[] = [];
    await Promise.all(
      batch.map(async (item) => {
        // An older version's export of a live Redis may hold a record twice. The second then conflicts, and is passed over.
        if (!(await store.commit(draftOf(store, item, matchTime).toCommit()))) return;
        if (item.type === 'record' && item.kind === PLAYER) counts.players++;
        if (item.type === 'match') added.push(item.match);
      }),
    );
    // An import that fails is begun again from nothing, so this need not share the matches' commits.
    await transact(store, (draft) => tallyOldResults(draft, added));
    counts.matches += added.length;
    batch = [];
    progress(counts);
  }

  for await (const item of readExport(file, kinds, games)) {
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
