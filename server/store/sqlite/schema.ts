import { checkFormat, STORE_FORMAT } from '../store.ts';
import type { Database } from './database.ts';

/** The log is keyed by a rising number rather than the random id, so that matches in play share a few pages. */
const TABLES = `
  CREATE TABLE site (
    importing INTEGER NOT NULL, beat_at INTEGER, downtime INTEGER NOT NULL, probe BLOB
  );
  INSERT INTO site VALUES (0, NULL, 0, NULL);
  CREATE TABLE matches (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, snapshots INTEGER NOT NULL,
    covered INTEGER NOT NULL, due_at INTEGER, snapshot TEXT NOT NULL
  );
  CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
  CREATE TABLE log (
    match INTEGER NOT NULL, position INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (match, position)
  ) WITHOUT ROWID;
  CREATE TABLE set_aside (id TEXT NOT NULL, snapshot TEXT, log TEXT);
  CREATE TABLE entries (
    kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, expires_at INTEGER, UNIQUE (kind, key)
  );
  CREATE INDEX entries_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL;
  CREATE TABLE lists (list TEXT NOT NULL, row TEXT NOT NULL, PRIMARY KEY (list, row)) WITHOUT ROWID;
  CREATE TABLE spans (
    list TEXT NOT NULL, first TEXT NOT NULL, size INTEGER NOT NULL, PRIMARY KEY (list, first)
  ) WITHOUT ROWID;
  PRAGMA user_version = ${STORE_FORMAT};
`;

export const DATA_TABLES = ['matches', 'log', 'entries', 'lists', 'spans'];

export function prepareSchema(db: Database): void {
  const format = (): number => db.query<[number]>('PRAGMA user_version').get([])?.[0] ?? 0;
  checkFormat(format());
  // NORMAL hands each commit to the operating system, which outlives the process, without waiting for the disk.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -16000');
  // Each checkpoint holds up the event loop, and the same few pages are written again and again: so fewer, later ones.
  db.exec('PRAGMA wal_autocheckpoint = 5000; PRAGMA journal_size_limit = 100000000');
  db.transaction(() => {
    if (format() === 0) db.exec(TABLES);
  });
}
