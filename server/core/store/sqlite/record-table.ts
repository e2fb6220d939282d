import { LRUCache } from 'lru-cache';
import { weightOfText } from '../../base/weight.ts';
import type { RecordWrite } from '../store.ts';
import type { Database } from './database.ts';

/** Enough for the players of a busy minute. */
const CACHE_BYTES = 8_000_000;

export interface RecordTable {
  read(kind: string, keys: readonly string[]): (string | null)[];
  /** Within a transaction. */
  areAsExpected(writes: readonly RecordWrite[]): boolean;
  write(write: RecordWrite): void;
  after(kind: string, key: string): { key: string; value: string }[];
  removeExpired(): void;
  /** At the start of a transaction: a command may have changed the file a moment ago. */
  distrustCache(): void;
  /** After a transaction that failed. */
  forgetCache(): void;
}

type Cached = readonly [value: string | null, expiresAt: number | null];
const ABSENT: Cached = [null, null];

/**
 * Starting a match reads the same few records again and again, and each read locks the file. So the latest are
 * cached, and once in each event-loop turn SQLite is asked whether another process has written.
 */
export function recordTable(db: Database): RecordTable {
  const select = db.query<[string]>(`SELECT json_group_array(json_array(key, value, expires_at))
    FROM entries WHERE kind = ? AND key IN (SELECT each.value FROM json_each(?) AS each)`);
  const selectOne = db.query<[string, number | null]>(
    'SELECT value, expires_at FROM entries WHERE kind = ? AND key = ?',
  );
  const selectAfter = db.query<[string, string]>(`SELECT key, value FROM entries
    WHERE kind = ? AND key > ? AND (expires_at IS NULL OR expires_at > ?) ORDER BY key LIMIT 500`);
  const selectVersion = db.query<[number]>('PRAGMA data_version');
  const put = db.command(`INSERT INTO entries VALUES (?, ?, ?, ?)
    ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`);
  const remove = db.command('DELETE FROM entries WHERE kind = ? AND key = ?');
  const removeExpired = db.command(
    'DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE expires_at <= ? LIMIT 2000)',
  );

  const cache = new LRUCache<string, Cached>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ([value], name) => weightOfText(name) + weightOfText(value ?? ''),
  });
  let version: number | undefined;
  let isTrusted = false;
  const distrustCache = (): void => void (isTrusted = false);

  function checkCache(): void {
    if (isTrusted) return;
    const current = selectVersion.get([])?.[0];
    if (current !== version) cache.clear();
    version = current;
    isTrusted = true;
    setImmediate(distrustCache);
  }

  /** Several at once take one statement. */
  function load(kind: string, keys: readonly string[]): Map<string, Cached> {
    const [only = ''] = keys;
    if (keys.length === 1) return new Map([[only, selectOne.get([kind, only]) ?? ABSENT]]);
    // eslint-disable-next-line @typescript-eslint/no-unsafe-assignment -- only the SQL knows its row type.
    const rows: [string, string, number | null][] = JSON.parse(
      select.get([kind, JSON.stringify(keys)])?.[0] ?? '[]',
    );
    return new Map(rows.map(([key, ...cached]) => [key, cached]));
  }

  function read(kind: string, keys: readonly string[]): (string | null)[] {
    checkCache();
    // Taken out first, since one read may be more than the cache holds.
    const known = keys.map((key) => cache.get(`${kind}:${key}`));
    const missing = keys.filter((_, index) => !known[index]);
    const loaded = missing.length > 0 ? load(kind, missing) : undefined;
    for (const key of missing) cache.set(`${kind}:${key}`, loaded?.get(key) ?? ABSENT);
    return keys.map((key, index) => {
      const [value, expiresAt] = known[index] ?? loaded?.get(key) ?? ABSENT;
      return expiresAt === null || expiresAt > Date.now() ? value : null;
    });
  }

  return {
    read,
    distrustCache,
    forgetCache: () => cache.clear(),
    areAsExpected: (writes) =>
      writes.every(({ kind, key, expected }) => expected === undefined || read(kind, [key])[0] === expected),
    write({ kind, key, value, keepMs }) {
      if (value === undefined) return;
      const expiresAt = keepMs === undefined ? null : Date.now() + keepMs;
      if (value === null) remove([kind, key]);
      else put([kind, key, value, expiresAt]);
      cache.set(`${kind}:${key}`, [value, expiresAt]);
    },
    after: (kind, from) => selectAfter.all([kind, from, Date.now()]).map(([key, value]) => ({ key, value })),
    removeExpired: () => void removeExpired([Date.now()]),
  };
}
