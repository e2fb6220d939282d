import { isProvisional } from '../../../shared/rating.ts';
import type { Best, Player, Standing } from './player.ts';
import { rowFor } from '../../core/store/rows.ts';
import { BOARD_PREFIX, type Row } from '../../core/store/store.ts';

/** Rows sort by whole numbers, so a rating is kept to a millionth of a point. */
const RATING_STEPS = 1e6;

export const BOARDS = {
  /** A declared bot is rated only on the ladder, which has a board of its own. */
  leaderboard: (game: string, bots = false): string => `${BOARD_PREFIX}${game}${bots ? ':ladder' : ''}`,
  records: (game: string, preset: string, period: string, sort: string): string =>
    `${BOARD_PREFIX}${game}:${preset}:${period}:${sort}`,
};

export const ALL_TIME = 'all';

export function leaderboardRow(playerId: string, game: string, standing: Standing, bot = false): Row {
  const order = [Number(isProvisional(standing)), -standing.rating * RATING_STEPS, standing.at];
  return { list: BOARDS.leaderboard(game, bot), row: rowFor(order, playerId) };
}

export function recordRow(
  playerId: string,
  { game, preset, period, sort, points, tries, ms, at }: Best,
): Row {
  const first = sort === 'points' ? -points : sort === 'tries' ? (tries ?? 0) : 0;
  return { list: BOARDS.records(game, preset, period, sort), row: rowFor([first, ms, at], playerId) };
}

export function boardRowsOf({ id, bot, pupil, ratings, bests }: Player): Row[] {
  if (pupil) return [];
  return [
    ...Object.entries(ratings).map(([game, standing]) => leaderboardRow(id, game, standing, bot)),
    ...bests.map((best) => recordRow(id, best)),
  ];
}
