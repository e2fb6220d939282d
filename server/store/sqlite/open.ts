import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { HostError, UNFINISHED_IMPORT, type Role, type Store } from '../store.ts';
import { isSqliteError, openDatabase, type Database } from './database.ts';
import { prepareSchema } from './schema.ts';
import { SqliteStore } from './sqlite-store.ts';
import { keepWalFlushed } from './wal-flusher.ts';

/** An admin command holds the write lock for milliseconds, and a request has 3 s in all. */
const BUSY_TIMEOUT_MS = 1000;

/** An open transaction on a file of its own, which the operating system releases however the process ends. */
function lockFolder(folder: string): () => void {
  const lock = openDatabase(join(folder, 'server.lock'), 0);
  try {
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isSqliteError(error) || error.code !== 'SQLITE_BUSY') throw error;
    throw new HostError(
      `A duelhall server or import is already running on ${folder}. Stop it, or set another DATA_DIR.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

export function openSqliteStore(folder: string, role: Role): Store {
  const path = join(folder, 'duelhall.db');
  if (role === 'admin' && !existsSync(path)) {
    throw new HostError(`There is no store in ${folder}. Set DATA_DIR or REDIS_URL as for the server.`);
  }
  let unlock: (() => void) | undefined;
  let db: Database | undefined;
  let stopFlushing: (() => void) | undefined;
  const release = (): void => {
    stopFlushing?.();
    db?.close();
    unlock?.();
  };
  try {
    // The file holds the secrets of matches in play.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (role !== 'admin') unlock = lockFolder(folder);
    db = openDatabase(path, BUSY_TIMEOUT_MS);
    prepareSchema(db);
    if (role !== 'import' && db.query<[number]>('SELECT importing FROM site').get([])?.[0]) {
      throw new HostError(UNFINISHED_IMPORT);
    }
    if (role === 'server') stopFlushing = keepWalFlushed(path);
    return new SqliteStore(db, release);
  } catch (error) {
    release();
    if (error instanceof HostError) throw error;
    throw new HostError(
      `Cannot use DATA_DIR ${folder}: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}
