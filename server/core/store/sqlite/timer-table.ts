import { MATCH_TIMER, type Timer, type TimerWrite } from '../store.ts';
import type { Database } from './database.ts';

export interface TimerTable {
  write(timer: TimerWrite): void;
  isAnyDue(now: number): boolean;
  /** Within a transaction. */
  claim(now: number, until: number, limit: number): Timer[];
}

/** A match's timer is a column of its own row, which saves a statement with every snapshot. */
export function timerTable(db: Database): TimerTable {
  const selectDue = db.query<[string, string]>(`SELECT kind, id FROM
    (SELECT '${MATCH_TIMER}' AS kind, id, due_at FROM matches WHERE due_at <= ?
      UNION ALL SELECT kind, id, due_at FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?)`);
  const countDue = db.query<[number]>(`SELECT
    EXISTS (SELECT 1 FROM matches WHERE due_at <= ?) OR EXISTS (SELECT 1 FROM timers WHERE due_at <= ?)`);
  const setForMatch = db.command('UPDATE matches SET due_at = ? WHERE id = ?');
  const set = db.command('INSERT OR REPLACE INTO timers VALUES (?, ?, ?)');
  const remove = db.command('DELETE FROM timers WHERE kind = ? AND id = ?');

  function write({ kind, id, at }: TimerWrite): void {
    if (kind === MATCH_TIMER) setForMatch([at, id]);
    else if (at === null) remove([kind, id]);
    else set([kind, id, at]);
  }

  return {
    write,
    isAnyDue: (now) => !!countDue.get([now, now])?.[0],
    claim(now, until, limit) {
      const timers = selectDue.all([now, now, limit]).map(([kind, id]) => ({ kind, id }));
      for (const timer of timers) write({ ...timer, at: until });
      return timers;
    },
  };
}
