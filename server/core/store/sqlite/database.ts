import Libsql from 'libsql';
import { StoreUnavailable } from '../../base/errors.ts';

type Value = string | number | null;

/** libsql's statement, with the row type that its SQL gives. */
interface Statement<Result> {
  run(values: Value[]): { changes: number; lastInsertRowid: number | bigint };
  get(values: Value[]): Result | undefined;
  all(values: Value[]): Result[];
}

export interface Database {
  exec(sql: string): void;
  /** Rows come as arrays. */
  query<Result extends Value[]>(sql: string): Pick<Statement<Result>, 'get' | 'all'>;
  command(sql: string): Statement<never>['run'];
  transaction<T>(work: () => T): T;
  close(): void;
}

export function openDatabase(path: string, busyTimeoutMs: number): Database {
  const db = new Libsql(path);
  db.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}`);
  const command: Database['command'] = (sql) => {
    const statement = db.prepare(sql);
    return (values) => statement.run(values);
  };

  return {
    command,
    exec: (sql) => void db.exec(sql),
    close: () => void db.close(),
    query<Result extends Value[]>(sql: string) {
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only the SQL knows its row type.
      return db.prepare(sql).raw(true) as Statement<Result>;
    },
    transaction(work) {
      db.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        db.exec('COMMIT');
        return result;
      } finally {
        // A full disk rolls back by itself.
        if (db.inTransaction) db.exec('ROLLBACK');
      }
    },
  };
}

export function isSqliteError(error: unknown): error is Error & { code: string } {
  return (
    typeof error === 'object' && error !== null && 'code' in error && String(error.code).startsWith('SQLITE')
  );
}

/** Runs synchronous work as a store call. */
export function attempt<T>(work: () => T): Promise<T> {
  return new Promise((resolve) => {
    try {
      resolve(work());
    } catch (error) {
      throw isSqliteError(error) ? new StoreUnavailable(`SQLite: ${error.message}`) : error;
    }
  });
}
