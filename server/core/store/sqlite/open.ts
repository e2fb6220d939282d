import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { HOUR_MS } from '../../../../shared/time.ts';
import { DATABASE_FILE } from '../../base/data-dir.ts';
import { FolderInUse, HostError } from '../../base/errors.ts';
import type { Warnings } from '../../base/warnings.ts';
import { checkFormat, NOT_EMPTY, STORE_FORMAT, UNFINISHED_IMPORT, type Role, type Store } from '../store.ts';
import { isBusy, openDatabase, type Database } from './database.ts';
import { checkAfterFailedFlush, DurableFile } from './durable-file.ts';
import {
  formatIn,
  holdsData,
  prepareSchema,
  siteFlag,
  standInForNewTables,
  upgradeTables,
} from './schema.ts';
import { SqliteStore } from './sqlite-store.ts';

/** An open transaction on a file of its own, which the operating system releases however the process ends. */
function lockFolder(folder: string): () => void {
  const lock = openDatabase(join(folder, 'server.lock'), 0);
  try {
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new FolderInUse(
      `A duelhall server or import is already running on ${folder}. Stop it, or set another DATA_DIR.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

/** Under its final name only once it is whole, so that a crash never leaves half a copy that looks like one. */
function leaveCopy(db: Database, copy: string): void {
  const partial = `${copy}.partial`;
  for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  db.command('VACUUM INTO ?')([partial]);
  renameSync(partial, copy);
}

function prepareOlderFormat(db: Database, folder: string, role: Role, warnings: Warnings): void {
  if (role === 'export') return standInForNewTables(db);
  // A refused import leaves the store as it was.
  if (role === 'import' && holdsData(db)) throw new HostError(NOT_EMPTY);
  const copy = join(folder, `duelhall-format-${formatIn(db)}.db`);
  warnings.raise(
    'store_copied',
    `Copying the store to ${copy} before it is upgraded. Delete the copy once all is well.`,
    HOUR_MS,
  );
  leaveCopy(db, copy);
  upgradeTables(db);
}

export function openSqliteStore(folder: string, role: Role, warnings: Warnings, distUrl: URL): Store {
  const isExclusive = role === 'server' || role === 'import';
  const path = join(folder, DATABASE_FILE);
  if (!isExclusive && !existsSync(path)) {
    throw new HostError(`There is no store in ${folder}. Set DATA_DIR or REDIS_URL as for the server.`);
  }
  let unlock = (): void => undefined;
  let db: Database | undefined;
  try {
    // The file holds the secrets of matches in play.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (isExclusive) unlock = lockFolder(folder);
    db = openDatabase(path);
    // An export may still save what can be read.
    if (isExclusive) checkAfterFailedFlush(db, path);
    const format = formatIn(db);
    checkFormat(format, format === STORE_FORMAT && siteFlag(db, 'migrating'), role);
    prepareSchema(db);
    if (role !== 'import' && siteFlag(db, 'importing')) throw new HostError(UNFINISHED_IMPORT);
    if (formatIn(db) < STORE_FORMAT) prepareOlderFormat(db, folder, role, warnings);
    return new SqliteStore(db, role, new DurableFile(db, path, role, distUrl, warnings), unlock);
  } catch (error) {
    db?.close();
    unlock();
    if (error instanceof HostError) throw error;
    throw new HostError(
      `Cannot use DATA_DIR ${folder}: ${error instanceof Error ? error.message : String(error)}`,
    );
  }
}
