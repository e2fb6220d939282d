import type { BeatPolicy } from '../store.ts';
import type { Database } from './database.ts';

interface BookedBeat {
  wallMs: number;
  downtimeMs: number;
  wasDown: boolean;
}

export interface ClockTable {
  /** Within a transaction. A server's first beat always follows downtime. */
  beat(policy: BeatPolicy, isFirst: boolean): BookedBeat;
  lastMatchTime(): number | null;
  setMatchTime(now: number): void;
}

/** The columns of the site's row from which match time follows. */
export function clockTable(db: Database): ClockTable {
  const select = db.query<[number | null, number]>('SELECT beat_at, downtime FROM site');
  const update = db.command('UPDATE site SET beat_at = ?, downtime = ?');

  // The statements on `furthest` are prepared as they are used, since an export opens format 1, which lacks it.
  function resumeFrom(last: number, { graceMs, graceLimitMs }: BeatPolicy): number {
    const furthest = Math.max(
      last,
      db.query<[number | null]>('SELECT furthest FROM site').get([])?.[0] ?? last,
    );
    db.command('UPDATE site SET furthest = ?')([furthest]);
    return Math.max(last - graceMs, furthest - graceLimitMs);
  }

  return {
    beat(policy, isFirst) {
      const wallMs = Date.now();
      const [beatAt, before] = select.get([]) ?? [null, 0];
      const sinceMs = wallMs - (beatAt ?? wallMs);
      const wasDown = beatAt !== null && (isFirst || sinceMs > policy.gapMs);
      // A clock that was set back gives a negative gap, and match time goes on from where it was.
      const downtimeMs = wasDown
        ? wallMs - resumeFrom(beatAt - before, policy)
        : before + Math.min(0, sinceMs);
      update([wallMs, downtimeMs]);
      return { wallMs, downtimeMs, wasDown };
    },
    lastMatchTime() {
      const [beatAt, downtimeMs] = select.get([]) ?? [null, 0];
      return beatAt === null ? null : beatAt - downtimeMs;
    },
    setMatchTime(now) {
      const wallMs = Date.now();
      update([wallMs, wallMs - now]);
      db.exec('UPDATE site SET furthest = NULL');
    },
  };
}
