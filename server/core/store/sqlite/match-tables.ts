import type { MatchWrite, SetAsideMatch, StoredMatch } from '../store.ts';
import type { Database } from './database.ts';

interface Head {
  number: number;
  snapshots: number;
  logLength: number;
  revision: string;
}

/** A head that has been forgotten costs one read. */
const HEADS_KEPT = 50_000;

export interface MatchTables {
  read(id: string): StoredMatch | null;
  readLog(id: string): string[];
  isAsExpected(write: MatchWrite): boolean;
  write(write: MatchWrite): string;
  /** Before the transaction ends. The log entries of all its writes take one statement. */
  flushLog(): void;
  remove(id: string): void;
  setAside(id: string): void;
  listSetAside(): string[];
  readSetAside(id: string): SetAsideMatch | null;
  removeSetAside(id: string): void;
  idsAfter(number: number): [number, string][];
  /** After a transaction that failed. */
  forgetHeads(): void;
}

function headAt(number: number, snapshots: number, logLength: number): Head {
  return { number, snapshots, logLength, revision: `${number}.${snapshots}.${logLength}` };
}

/** Only one process ever changes matches, so revisions are checked in memory, and a move is one INSERT. */
export function matchTables(db: Database): MatchTables {
  const heads = new Map<string, Head>();
  const selectMatch = db.query<
    [number, number, number, string, string | null]
  >(`SELECT number, snapshots, covered, CAST(snapshot AS TEXT),
    (SELECT group_concat(entry, char(10)) FROM (SELECT entry FROM log WHERE match = number AND position >= covered ORDER BY position))
    FROM matches WHERE id = ?`);
  const selectLog = db.query<[string | null]>(
    'SELECT group_concat(entry, char(10)) FROM (SELECT entry FROM log WHERE match = ? ORDER BY position)',
  );
  const selectIds = db.query<[number, string]>(
    'SELECT number, id FROM matches WHERE number > ? ORDER BY number LIMIT 500',
  );
  const insertMatch = db.command('INSERT INTO matches VALUES (NULL, ?, 0, ?, ?, ?)');
  const updateMatch = db.command(
    'UPDATE matches SET snapshots = ?, covered = ?, due_at = ?, snapshot = ? WHERE number = ?',
  );
  const insertEntries = [32, 8, 1].map((count) => ({
    values: 3 * count,
    run: db.command(`INSERT INTO log VALUES ${Array(count).fill('(?, ?, ?)').join()}`),
  }));
  /** Three values for each log entry that is yet to be inserted. */
  const unwritten: (string | number)[] = [];
  const deleteLog = db.command('DELETE FROM log WHERE match = (SELECT number FROM matches WHERE id = ?)');
  const deleteMatch = db.command('DELETE FROM matches WHERE id = ?');
  const copyAside = db.command(`INSERT INTO set_aside
    SELECT id, snapshot, (SELECT group_concat(entry, char(10)) FROM log WHERE match = number) FROM matches WHERE id = ?`);
  const selectAsideIds = db.query<[string]>('SELECT DISTINCT id FROM set_aside ORDER BY id');
  const selectAside = db.query<[string | null, string | null]>(
    'SELECT CAST(snapshot AS TEXT), log FROM set_aside WHERE id = ? ORDER BY rowid DESC',
  );
  const deleteAside = db.command('DELETE FROM set_aside WHERE id = ?');

  function flushLog(): void {
    for (const { values, run } of insertEntries)
      while (unwritten.length >= values) run(unwritten.splice(-values));
  }

  function load(id: string): { head: Head; snapshot: string; tail: string[] } | undefined {
    flushLog();
    const row = selectMatch.get([id]);
    if (!row) return undefined;
    const [number, snapshots, covered, snapshot, lines] = row;
    const tail = lines?.split('\n') ?? [];
    return { head: headAt(number, snapshots, covered + tail.length), snapshot, tail };
  }

  const headOf = (id: string): Head | undefined => heads.get(id) ?? load(id)?.head;

  function remove(id: string): void {
    flushLog();
    deleteLog([id]);
    deleteMatch([id]);
    heads.delete(id);
  }

  return {
    flushLog,
    remove,
    read(id) {
      const stored = load(id);
      return stored ? { revision: stored.head.revision, snapshot: stored.snapshot, tail: stored.tail } : null;
    },
    readLog(id) {
      const row = selectMatch.get([id]);
      return (row && selectLog.get([row[0]])?.[0]?.split('\n')) ?? [];
    },
    isAsExpected: ({ id, expected }) => (headOf(id)?.revision ?? null) === expected,
    write({ id, expected, entries, snapshot }) {
      const last = expected === null ? undefined : headOf(id);
      const logLength = (last?.logLength ?? 0) + entries.length;
      let head: Head;
      if (last) {
        head = headAt(last.number, last.snapshots + (snapshot ? 1 : 0), logLength);
        if (snapshot) updateMatch([head.snapshots, logLength, snapshot.dueAt, snapshot.body, head.number]);
      } else {
        if (!snapshot) throw new Error('A new match needs a snapshot.');
        head = headAt(
          Number(insertMatch([id, logLength, snapshot.dueAt, snapshot.body]).lastInsertRowid),
          0,
          logLength,
        );
      }
      entries.forEach((entry, index) =>
        unwritten.push(head.number, logLength - entries.length + index, entry),
      );
      if (heads.size >= HEADS_KEPT) heads.clear();
      if (snapshot?.dueAt === null) heads.delete(id);
      else heads.set(id, head);
      return head.revision;
    },
    setAside(id) {
      copyAside([id]);
      remove(id);
    },
    listSetAside: () => selectAsideIds.all([]).map(([id]) => id),
    readSetAside(id) {
      const row = selectAside.get([id]);
      return row ? { snapshot: row[0] ?? '', log: row[1]?.split('\n') ?? [] } : null;
    },
    removeSetAside: (id) => void deleteAside([id]),
    idsAfter: (number) => selectIds.all([number]),
    forgetHeads() {
      heads.clear();
      unwritten.length = 0;
    },
  };
}
