import type { LeaderboardEntry, RecordEntry } from './views.ts';

export const SITE_NAME_LIMIT = 40;
export const SITE_NOTICE_LIMIT = 300;

export interface SiteSettings {
  name: string;
  notice: string;
}

export const DEFAULT_SITE: SiteSettings = { name: 'duelhall', notice: '' };

export interface SeasonSummary {
  id: string;
  /** `null` for the leaderboard, or else the preset of the record board. */
  preset: string | null;
  endedAt: string;
}

export interface Season extends SeasonSummary {
  /** How many were on the board. */
  total: number;
  leaderboard: LeaderboardEntry[];
  /** By sort, such as `points`. */
  records: Record<string, RecordEntry[]>;
}
