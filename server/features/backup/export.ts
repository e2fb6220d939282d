import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { fieldsOf } from '../../../shared/match/match.ts';
import { HostError, StoreUnavailable, Unreadable } from '../../core/base/errors.ts';
import { loadLog, loadMatch, type MatchSource } from '../matches/match-store.ts';
import { PLAYER } from '../players/player-record.ts';
import { decodeRecord, type RecordKind } from '../../core/store/records.ts';
import { STORE_FORMAT, type Store } from '../../core/store/store.ts';
import type { Counts, Progress } from './export-format.ts';

type Warn = (message: string) => void;

async function matchLine({ store, games }: MatchSource, id: string, warn: Warn): Promise<object[]> {
  try {
    const match = (await loadMatch({ store, games }, id))?.match;
    const log = match ? await loadLog(store, match) : [];
    if (match?.logLength === log.length) return [{ type: 'match', match: fieldsOf(match), log }];
    // Retention may remove a match between the two reads.
    if (match && (await store.readMatch(id))) warn(`Match ${id} is left out: its log is incomplete.`);
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    warn(
      `Match ${id} is left out: ${error instanceof Unreadable ? error.explanation : 'its log cannot be read'}.`,
    );
  }
  return [];
}

/** Matches come before players, so that in a live export every match's players are there too. */
async function* batchesOf(
  { store, games }: MatchSource<Store>,
  kinds: readonly RecordKind[],
  counts: Counts,
  warn: Warn,
): AsyncIterable<object[]> {
  for await (const ids of store.scanMatches()) {
    const lines = (await Promise.all(ids.map((id) => matchLine({ store, games }, id, warn)))).flat();
    counts.matches += lines.length;
    yield lines;
  }
  for (const kind of kinds.filter(({ exported }) => exported)) {
    for await (const batch of store.scanRecords(kind.name)) {
      const lines = batch.flatMap(({ key, value }) => {
        try {
          return [{ type: kind.name, key, value: decodeRecord(kind, key, value) }];
        } catch (error) {
          if (!(error instanceof Unreadable)) throw error;
          warn(`The ${kind.name} ${key} is left out: ${error.explanation}.`);
          return [];
        }
      });
      if (kind === PLAYER) counts.players += lines.length;
      yield lines;
    }
  }
  for (const id of await store.listSetAside()) warn(`Match ${id} is left out: it was set aside.`);
}

/** `/dev/stdout` cannot be opened when it is a socket, and must not be renamed over when it leads to a file. */
export function isStandardOutput(file: string): boolean {
  return ['-', '/dev/stdout', '/dev/fd/1', '/proc/self/fd/1'].includes(file);
}

/** Writes beside the file and then renames, so that a failed export never replaces a good backup. */
export async function exportStore(
  { store, games }: MatchSource<Store>,
  kinds: readonly RecordKind[],
  file: string,
  progress: Progress,
  warn: Warn,
): Promise<Counts> {
  const counts = { players: 0, matches: 0 };

  async function* text(): AsyncIterable<string> {
    const matchTime = await store.lastMatchTime();
    yield `${JSON.stringify({ type: 'duelhall-export', format: STORE_FORMAT, exportedAt: new Date(), matchTime })}\n`;
    let lines = 0;
    for await (const batch of batchesOf({ store, games }, kinds, counts, warn)) {
      lines += batch.length;
      yield batch.map((line) => `${JSON.stringify(line)}\n`).join('');
      progress(counts);
    }
    yield `${JSON.stringify({ type: 'end', lines })}\n`;
  }

  if (isStandardOutput(file)) {
    await store.withSnapshot(() => pipeline(text, process.stdout, { end: false }));
    return counts;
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
