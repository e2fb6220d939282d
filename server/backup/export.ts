import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CorruptMatch, loadLog, loadMatch } from '../matches/match-store.ts';
import { parsePlayer } from '../players/player.ts';
import { idIn, LISTS } from '../store/rows.ts';
import { HostError, StoreUnavailable, type Store } from '../store/store.ts';
import { EXPORT_FORMAT, type Counts, type Line, type Progress } from './export-format.ts';

const NOTICES_LIMIT = 100_000;

async function matchLine(store: Store, id: string, warn: (message: string) => void): Promise<Line[]> {
  try {
    const match = (await loadMatch(store, id))?.match;
    const log = match ? await loadLog(store, match) : [];
    // Retention may remove a match between the two reads.
    return match?.logLength === log.length ? [{ type: 'match', match, log }] : [];
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    warn(`Match ${id} is left out: ${error instanceof CorruptMatch ? 'it' : 'its log'} cannot be read.`);
    return [];
  }
}

/** Matches come before players, so that in a live export every match's players are there too. */
async function* batchesOf(
  store: Store,
  counts: Counts,
  warn: (message: string) => void,
): AsyncIterable<Line[]> {
  for await (const ids of store.scanMatches()) {
    const lines = (await Promise.all(ids.map((id) => matchLine(store, id, warn)))).flat();
    counts.matches += lines.length;
    yield lines;
  }
  for await (const batch of store.scanRecords('player')) {
    counts.players += batch.length;
    yield batch.map(({ value }) => ({ type: 'player', player: parsePlayer(value) }));
  }
  for await (const batch of store.scanRecords('pair')) {
    yield batch.map(({ key, value }) => ({ type: 'pair', key, starts: value.split(',').map(Number) }));
  }
  yield (await store.rows(LISTS.notices, { offset: 0, limit: NOTICES_LIMIT })).map((row) => ({
    type: 'notice',
    player: idIn(row),
  }));
}

/** Writes beside the file and then renames, so that a failed export never replaces a good backup. */
export async function exportStore(
  store: Store,
  file: string,
  progress: Progress,
  warn: (message: string) => void,
): Promise<Counts> {
  const counts = { players: 0, matches: 0 };

  async function* text(): AsyncIterable<string> {
    const matchTime = await store.lastMatchTime();
    yield `${JSON.stringify({ type: 'duelhall-export', format: EXPORT_FORMAT, exportedAt: new Date(), matchTime })}\n`;
    let lines = 0;
    for await (const batch of batchesOf(store, counts, warn)) {
      lines += batch.length;
      yield batch.map((line) => `${JSON.stringify(line)}\n`).join('');
      progress(counts);
    }
    yield `${JSON.stringify({ type: 'end', lines })}\n`;
  }

  // A pipe or a device is written to as it is.
  const isSpecial = await stat(file).then(
    (found) => !found.isFile(),
    () => false,
  );
  const partial = isSpecial ? file : `${file}.${process.pid}.partial`;
  try {
    // It holds the secrets of matches in play.
    await store.withSnapshot(() => pipeline(text, createWriteStream(partial, { mode: 0o600 })));
    if (!isSpecial) await rename(partial, file);
    return counts;
  } catch (error) {
    if (!isSpecial) await rm(partial, { force: true });
    throw error instanceof Error && 'syscall' in error
      ? new HostError(`Cannot write ${file}: ${error.message}`)
      : error;
  }
}
