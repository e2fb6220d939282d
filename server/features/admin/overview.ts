import type { Overview } from '../../../shared/protocol/admin.ts';
import { dayOf } from '../../core/base/days.ts';
import { MATCH_LISTS, readList } from '../matches/match-lists.ts';
import { REPORTED_LIST } from '../players/reports.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { DataStore, Store } from '../../core/store/store.ts';
import { TOURNAMENT_LISTS } from '../tournaments/records.ts';

const CHART_DAYS = 14;
const OLDEST_CHECKED = 20;

/** A match that was set aside leaves its row behind, which is soon among the oldest. Reading it removes it. */
async function countPlaying(store: DataStore): Promise<number> {
  const offset = Math.max(0, (await store.countRows(MATCH_LISTS.playing)) - OLDEST_CHECKED);
  return offset + (await readList(store, MATCH_LISTS.playing, { offset, limit: OLDEST_CHECKED })).length;
}

async function playedBefore(store: DataStore, wallMs: number): Promise<number> {
  const list = MATCH_LISTS.played;
  const [row] = await store.rows(list, { from: rowFor([wallMs], ''), offset: 0, limit: 1 });
  if (row === undefined) return store.countRows(list);
  // Retention may remove the row between the two reads.
  return (await store.rankOf({ list, row })) ?? playedBefore(store, wallMs);
}

/** Counted from the list of finished matches, so no match writes to a shared counter. A day that retention has reached is left out. */
async function matchesByDay(
  store: DataStore,
  wallMs: number,
  keepMatchesDays: number,
): Promise<Overview['days']> {
  const count = Math.min(CHART_DAYS, keepMatchesDays || CHART_DAYS);
  const today = new Date(wallMs);
  const midnights = Array.from({ length: count + 1 }, (_, index) =>
    new Date(today.getFullYear(), today.getMonth(), today.getDate() + 1 - count + index).getTime(),
  );
  const before = await Promise.all(midnights.map((midnight) => playedBefore(store, midnight)));
  return midnights.slice(0, -1).map((midnight, index) => ({
    day: dayOf(midnight),
    matches: Math.max(0, (before[index + 1] ?? 0) - (before[index] ?? 0)),
  }));
}

export async function readCounts(
  store: Store,
  wallMs: number,
  keepMatchesDays: number,
): Promise<Omit<Overview, 'servers'>> {
  const [online, tournaments, playing, reported, days] = await Promise.all([
    store.countOnline(),
    store.countRows(TOURNAMENT_LISTS.running),
    countPlaying(store),
    store.countRows(REPORTED_LIST),
    matchesByDay(store, wallMs, keepMatchesDays),
  ]);
  return { online, playing, tournaments, reported, days };
}
