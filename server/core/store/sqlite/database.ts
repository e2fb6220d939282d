import { StoreUnavailable } from '../../base/errors.ts';
import { connect, resultCodeOf, type Statement, type Value } from './driver.ts';

const SQLITE_BUSY = 5;

/** An admin command holds the write lock for one flush, and a request has 3 s in all. */
export const BUSY_TIMEOUT_MS = 1000;

export interface Database {
  exec(sql: string): void;
  /** Rows come as arrays. */
  query<Result extends Value[]>(sql: string): Pick<Statement<Result>, 'get' | 'all'>;
  command(sql: string): Statement<never>['run'];
  transaction<T>(work: () => T): T;
  close(): void;
}

export function openDatabase(path: string, busyTimeoutMs = BUSY_TIMEOUT_MS): Database {
  const db = connect(path);
  // On macOS a plain fsync leaves the data in the drive's own cache.
  db.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON`);

  return {
    exec: (sql) => db.exec(sql),
    close: () => db.close(),
    query: (sql) => db.prepare(sql, true),
    command(sql) {
      const statement = db.prepare(sql, false);
      return (values) => statement.run(values);
    },
    transaction(work) {
      db.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        db.exec('COMMIT');
        return result;
      } catch (error) {
        // A full disk rolls back by itself.
        if (db.inTransaction()) db.exec('ROLLBACK');
        throw error;
      }
    },
  };
}

/** Another connection holds the lock. The low byte of an extended result code is the plain one. */
export function isBusy(error: unknown): boolean {
  return (resultCodeOf(error) ?? 0) % 256 === SQLITE_BUSY;
}

/** What a store call throws for an error of SQLite or of the file system. Any other is a fault, and stays as it is. */
export function asStoreError(error: unknown): unknown {
  const isOutage = error instanceof Error && (resultCodeOf(error) !== undefined || 'syscall' in error);
  return isOutage ? new StoreUnavailable(`SQLite: ${error.message}`) : error;
}
