import type { RecordWrite } from '../store.ts';
import type { Database } from './database.ts';

export interface RecordTable {
  read(kind: string, key: string): string | null;
  write(write: RecordWrite): void;
  after(kind: string, key: string): { key: string; value: string }[];
  removeExpired(): void;
}

export function recordTable(db: Database): RecordTable {
  const live = '(expires_at IS NULL OR expires_at > ?)';
  const select = db.query<[string]>(`SELECT value FROM entries WHERE kind = ? AND key = ? AND ${live}`);
  const selectAfter = db.query<[string, string]>(
    `SELECT key, value FROM entries WHERE kind = ? AND key > ? AND ${live} ORDER BY key LIMIT 500`,
  );
  const put = db.command(`INSERT INTO entries VALUES (?, ?, ?, ?)
    ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at`);
  const remove = db.command('DELETE FROM entries WHERE kind = ? AND key = ?');
  const removeExpired = db.command(
    'DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE expires_at <= ? LIMIT 2000)',
  );

  return {
    read: (kind, key) => select.get([kind, key, Date.now()])?.[0] ?? null,
    write({ kind, key, value, keepMs }) {
      if (value === null) remove([kind, key]);
      else if (value !== undefined)
        put([kind, key, value, keepMs === undefined ? null : Date.now() + keepMs]);
    },
    after: (kind, from) => selectAfter.all([kind, from, Date.now()]).map(([key, value]) => ({ key, value })),
    removeExpired: () => void removeExpired([Date.now()]),
  };
}
