import { createRequire, isBuiltin } from 'node:module';

export type Value = string | number | null;

/** Rows come as arrays, of the type that the SQL gives. */
export interface Statement<Result> {
  run(values: Value[]): { changes: number; lastInsertRowid: number | bigint };
  get(values: Value[]): Result | undefined;
  all(values: Value[]): Result[];
}

export interface Connection {
  exec(sql: string): void;
  prepare<Result>(sql: string, hasRows: boolean): Statement<Result>;
  inTransaction(): boolean;
  close(): void;
}

/** The part of `node:sqlite` that is used here. The types of Node 20 lack it. */
interface NodeSqlite {
  StatementSync: { prototype: object };
  DatabaseSync: new (path: string) => {
    isTransaction: boolean;
    exec(sql: string): void;
    close(): void;
    prepare<Result>(sql: string): {
      setReturnArrays(isOn: boolean): void;
      run(...values: Value[]): ReturnType<Statement<Result>['run']>;
      get(...values: Value[]): Result | undefined;
      all(...values: Value[]): Result[];
    };
  };
}

type Libsql = new (path: string) => {
  inTransaction: boolean;
  exec(sql: string): void;
  close(): void;
  prepare<Result>(sql: string): Statement<Result> & { raw(isOn: boolean): Statement<Result> };
};

const load: { (name: 'node:sqlite'): NodeSqlite; (name: 'libsql'): Libsql } = createRequire(import.meta.url);

/** Before Node 22.16 it is missing, or cannot give rows as arrays. */
function loadNodeSqlite(): NodeSqlite | undefined {
  if (!isBuiltin('node:sqlite')) return undefined;
  // Some versions warn, as it loads, that it is experimental. A host can do nothing about that.
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => undefined;
  try {
    const sqlite = load('node:sqlite');
    return 'setReturnArrays' in sqlite.StatementSync.prototype ? sqlite : undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function withNodeSqlite({ DatabaseSync }: NodeSqlite): (path: string) => Connection {
  return (path) => {
    const db = new DatabaseSync(path);
    return {
      exec: (sql) => db.exec(sql),
      close: () => db.close(),
      inTransaction: () => db.isTransaction,
      prepare<Result>(sql: string): Statement<Result> {
        const statement = db.prepare<Result>(sql);
        statement.setReturnArrays(true);
        return {
          run: (values) => statement.run(...values),
          get: (values) => statement.get(...values),
          all: (values) => statement.all(...values),
        };
      },
    };
  };
}

function withLibsql(Database: Libsql): (path: string) => Connection {
  return (path) => {
    const db = new Database(path);
    return {
      exec: (sql) => db.exec(sql),
      close: () => db.close(),
      inTransaction: () => db.inTransaction,
      prepare: <Result>(sql: string, hasRows: boolean) =>
        hasRows ? db.prepare<Result>(sql).raw(true) : db.prepare<Result>(sql),
    };
  };
}

const nodeSqlite = loadNodeSqlite();

/** SQL must use plain `?` parameters: some versions of `node:sqlite` take `?1` for a name. */
export const connect = nodeSqlite ? withNodeSqlite(nodeSqlite) : withLibsql(load('libsql'));

/** SQLite's extended result code, if the error is one of SQLite's. */
export function resultCodeOf(error: unknown): number | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if ('errcode' in error) return Number(error.errcode);
  return 'rawCode' in error ? Number(error.rawCode) : undefined;
}
