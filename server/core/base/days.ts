import { DAY_MS } from '../../../shared/time.ts';

/** The day in the server's time zone. */
export function dayOf(wallMs: number): string {
  return new Date(wallMs - new Date(wallMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Consecutive days have consecutive numbers, however many hours each has. */
export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

/** When the next day begins in the server's time zone. */
export function nextDayAt(wallMs: number): number {
  return new Date(wallMs).setHours(24, 0, 0, 0);
}
