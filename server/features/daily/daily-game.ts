import type { Games } from '../../../shared/games/game.ts';
import { BUILT_IN_GAMES } from '../../../shared/games/registry.ts';

function findDaily(games: Games): { game: string; preset: string; tries: number } {
  for (const { id, solo } of games.values()) if (solo?.daily) return { game: id, ...solo.daily };
  throw new Error('No game has a daily puzzle.');
}

/** A site has one puzzle a day: that of the first game to offer one. */
export const DAILY = findDaily(BUILT_IN_GAMES);
