import type { BotLevel } from '../games/game.ts';
import { RECORD_SORTS, type RecordSort } from '../games/meta.ts';
import type { Profile } from './players.ts';
import { list, routeWith, type PageQuery, queued, route } from './rows.ts';

/** A page of a leaderboard, of a table of records, or of standings. */
export interface Ranking<Entry> {
  total: number;
  entries: Entry[];
  /** The row of the player named in the query, or `null` if they have none. */
  own?: Entry | null;
}

/** With `player`, the ranking adds that player's own row. */
export type RankingQuery = PageQuery & { player?: string };

export interface LeaderboardEntry {
  rank: number;
  player: Profile;
  rating: number;
  deviation: number;
  provisional: boolean;
  wins: number;
  losses: number;
  draws: number;
}

export interface RecordEntry {
  rank: number;
  player: Profile;
  points: number;
  ms: number;
  tries?: number;
  at: string;
}

export interface PlayerPage {
  player: Profile;
  /** Not on a deleted player's page. */
  online?: boolean;
  ratings: Record<string, LeaderboardEntry>;
  points: Record<string, number>;
}

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export interface SoloTally {
  played: number;
  solved: number;
  /** Summed over the solved matches. */
  tries: number;
  /** The mean tries of the best play known. It is added to answers, and not stored. */
  par?: number;
}

/** How a player has done in one game, alone by preset and against each built-in bot. */
export interface Practice {
  solo: Record<string, SoloTally>;
  bots: Partial<Record<BotLevel, Tally>>;
}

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

export const RANKING_ROUTES = {
  'leaderboards/:game': list(
    routeWith<Ranking<LeaderboardEntry>, RankingQuery & { bots: boolean }>('anyone', ({ z, page }) =>
      page(50).extend({ player: z.string().optional(), bots: z.stringbool().default(false) }),
    ),
  ),
  'records/:game/:preset': list(
    routeWith<Ranking<RecordEntry>, RankingQuery & { sort: RecordSort; period: 'all' | 'today' }>(
      'anyone',
      ({ z, page }) =>
        page(10).extend({
          player: z.string().optional(),
          sort: z.enum(RECORD_SORTS).default('points'),
          period: z.enum(['all', 'today']).default('all'),
        }),
    ),
  ),
  'seasons/:game': queued(
    routeWith<{ seasons: SeasonSummary[] }, PageQuery>('anyone', ({ page }) => page(100)),
  ),
  'seasons/:game/:id': queued(route<{ season: Season }>('anyone')),
  'players/:id': route<PlayerPage>('anyone'),
  'players/:id/practice': route<{ games: Record<string, Practice> }>('anyone'),
};
