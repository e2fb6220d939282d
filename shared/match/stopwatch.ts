import { GRACE_MS } from '../time.ts';

/**
 * The one time of a solo game, for its stopwatch and its score alike. An outage is not counted, but its grace is:
 * taken off a short game, it would make a record that nobody can beat.
 */
export function soloTimeMs(matchTimeMs: number, wallMs: number): number {
  return Math.max(matchTimeMs, Math.min(wallMs, matchTimeMs + GRACE_MS));
}
