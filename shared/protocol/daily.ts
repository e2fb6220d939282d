import type { Profile } from './players.ts';
import type { RankingQuery } from './rankings.ts';
import { list, routeWith } from './rows.ts';

export interface DailyEntry {
  rank: number;
  player: Profile;
  tries: number;
  ms: number;
  at: string;
}

export interface OwnDaily {
  /** Consecutive days solved, up to today or yesterday. */
  streak: number;
  bestStreak: number;
  /** `tries[n]` counts the days that they solved in n + 1. */
  tries: number[];
  /** The days that they finished, solved or not. */
  played: number;
  /** How far they are with the day asked about. */
  status: 'unplayed' | 'playing' | 'solved' | 'failed';
  /** Their row on that day's board. */
  entry: DailyEntry | null;
}

export interface DailyReport {
  day: string;
  game: string;
  /** Until the server's next day begins. */
  nextInMs: number;
  /** Those who finished within the day, and those of them who solved it. */
  played: number;
  solved: number;
  /** `tries[n]` counts those who solved it in n + 1. */
  tries: number[];
  entries: DailyEntry[];
  /** For the player named in the query, or `null` if there is no such player. A pupil's is for them alone. */
  own?: OwnDaily | null;
}

export const DAILY_ROUTES = {
  daily: list(
    routeWith<DailyReport, RankingQuery & { day?: string }>('anyone', ({ z, page }) =>
      page(50).extend({
        player: z.string().optional(),
        day: z.iso.date('must be a day such as 2026-12-25').optional(),
      }),
    ),
  ),
};
