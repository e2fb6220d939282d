import { pipeline } from 'node:stream/promises';
import { fieldsOf } from '../../../shared/match/match.ts';
import { StoreUnavailable, Unreadable } from '../../core/base/errors.ts';
import { decodeKept, loadLog, type MatchSource } from '../matches/match-store.ts';
import { PLAYER } from '../players/player-record.ts';
import { decodeRecord, type RecordKind } from '../../core/store/records.ts';
import { STORE_FORMAT, type Snapshot, type Store } from '../../core/store/store.ts';
import { writeExportFile } from './export-file.ts';
import type { Counts, Progress } from './export-format.ts';

type Warn = (message: string) => void;

async function matchLine({ store, games }: MatchSource<Snapshot>, id: string, warn: Warn): Promise<object[]> {
  try {
    const stored = await store.readMatch(id);
    const match = stored && decodeKept(games, id, stored).match;
    const log = match ? await loadLog(store, match) : [];
    if (match?.logLength === log.length) return [{ type: 'match', match: fieldsOf(match), log }];
    if (match) warn(`Match ${id} is left out: its log is incomplete.`);
  } catch (error) {
    if (error instanceof StoreUnavailable) throw error;
    warn(
      `Match ${id} is left out: ${error instanceof Unreadable ? error.explanation : 'its log cannot be read'}.`,
    );
  }
  return [];
}

async function* batchesOf(
  { store, games }: MatchSource<Snapshot>,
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
          const safe = kind.inPlaceOfUnreadable;
          warn(`The ${kind.name} ${key} is ${safe ? 'replaced' : 'left out'}: ${error.explanation}.`);
          return safe ? [{ type: kind.name, key, value: safe }] : [];
        }
      });
      if (kind === PLAYER) counts.players += lines.length;
      yield lines;
    }
  }
}

/** `/dev/stdout` cannot be opened when it is a socket, and must not be renamed over when it leads to a file. */
export function isStandardOutput(file: string): boolean {
  return ['-', '/dev/stdout', '/dev/fd/1', '/proc/self/fd/1'].includes(file);
}

/** Plain ASCII, which no shell or editor can garble. */
function lineOf(value: object): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[^ -~]/g, escape)}\n`;
}

/**
 * Writes the store as it was at one instant: to standard output, or to a file, which is compressed if its name ends
 * in `.gz`. The store must have been opened for the export alone. An error thrown by `progress` ends it cleanly.
 */
export async function exportStore(
  { store, games }: MatchSource<Store>,
  kinds: readonly RecordKind[],
  file: string,
  progress: Progress,
  warn: Warn,
  lineage?: string,
): Promise<Counts> {
  const counts = { players: 0, matches: 0 };

  async function* text(snapshot: Snapshot): AsyncIterable<string> {
    const matchTime = await snapshot.lastMatchTime();
    yield lineOf({
      type: 'duelhall-export',
      format: STORE_FORMAT,
      exportedAt: new Date(),
      matchTime,
      lineage,
    });
    let lines = 0;
    for await (const batch of batchesOf({ store: snapshot, games }, kinds, counts, warn)) {
      lines += batch.length;
      yield batch.map(lineOf).join('');
      progress(counts);
    }
    for (const id of await store.listSetAside()) warn(`Match ${id} is left out: it was set aside.`);
    yield lineOf({ type: 'end', lines });
  }

  await store.withSnapshot((snapshot) =>
    isStandardOutput(file)
      ? pipeline(text(snapshot), process.stdout, { end: false })
      : writeExportFile(file, text(snapshot)),
  );
  return counts;
}
