import { FORMAT_1_LEFTOVERS, STORE_FORMAT } from '../store.ts';
import type { Database } from './database.ts';

/** The log is keyed by a rising number rather than the random id, so that matches in play share a few pages. */
const FORMAT_1_TABLES = `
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
`;

/** `hints` holds what commands have to tell the server, which is another process. */
const FORMAT_2_TABLES = `
  ALTER TABLE site ADD COLUMN migrating INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE site ADD COLUMN furthest INTEGER;
  CREATE TABLE timers (
    kind TEXT NOT NULL, id TEXT NOT NULL, due_at INTEGER NOT NULL, PRIMARY KEY (kind, id)
  ) WITHOUT ROWID;
  CREATE INDEX timers_due ON timers (due_at);
  CREATE TABLE hints (hint TEXT NOT NULL);
`;

/** What each format changed in the tables, from format 1 on. */
const TABLE_STEPS = [FORMAT_1_TABLES, FORMAT_2_TABLES];

function stepsFrom(format: number): string {
  return `${TABLE_STEPS.slice(format).join('')} PRAGMA user_version = ${STORE_FORMAT};`;
}

/** An export reads format 1 without changing the file. These stand in for the tables that it lacks. */
const FORMAT_2_STAND_INS = `
  CREATE TEMP TABLE timers (kind, id, due_at);
  CREATE TEMP TABLE hints (hint);
`;

export const DATA_TABLES = ['matches', 'log', 'entries', 'lists', 'spans', 'timers', 'hints'];

/** 0 for a new file. */
export function formatIn(db: Database): number {
  return db.query<[number]>('PRAGMA user_version').get([])?.[0] ?? 0;
}

export function siteFlag(db: Database, flag: 'importing' | 'migrating'): boolean {
  const since = flag === 'importing' ? 1 : 2;
  return formatIn(db) >= since && !!db.query<[number]>(`SELECT ${flag} FROM site`).get([])?.[0];
}

/** The remains of a failed import do not count. */
export function holdsData(db: Database): boolean {
  const query = db.query<[number]>(`SELECT NOT importing AND
    (EXISTS (SELECT 1 FROM matches) OR EXISTS (SELECT 1 FROM entries WHERE kind = 'player')) FROM site`);
  return !!query.get([])?.[0];
}

export function prepareSchema(db: Database): void {
  // NORMAL hands a commit to the operating system without waiting for the disk. `DurableFile` then flushes it.
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -16000');
  if (formatIn(db) > 0) return;
  db.transaction(() => {
    if (formatIn(db) === 0) db.exec(stepsFrom(0));
  });
}

export function standInForNewTables(db: Database): void {
  if (formatIn(db) < 2) db.exec(FORMAT_2_STAND_INS);
}

/** The first step of a migration, in one transaction. From here on, older releases refuse the file. */
export function upgradeTables(db: Database): void {
  db.transaction(() => {
    db.exec(`${stepsFrom(formatIn(db))} UPDATE site SET migrating = 1;`);
    db.command('DELETE FROM entries WHERE kind = ?')([FORMAT_1_LEFTOVERS.kind]);
    for (const list of FORMAT_1_LEFTOVERS.lists) db.command('DELETE FROM lists WHERE list = ?')([list]);
  });
}
