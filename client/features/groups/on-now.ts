import type { TournamentSummary } from '../../../shared/protocol/tournaments.ts';

/** People gather this long before a timed start. */
const GATHERING_MS = 15 * 60_000;

/** Whether an event wants its players there now. Homework never does. */
export function isOnNow({
  status,
  startsAt,
  closesAt,
}: Pick<TournamentSummary, 'status' | 'startsAt' | 'closesAt'>): boolean {
  if (closesAt || status === 'over') return false;
  return status === 'running' || !startsAt || Date.parse(startsAt) - Date.now() < GATHERING_MS;
}
