import type { Games } from '../../../shared/games/game.ts';

export interface DailyGame {
  game: string;
  preset: string;
  tries: number;
}

/** A site has one puzzle a day: that of the first game to offer one. */
export function findDaily(games: Games): DailyGame {
  for (const { id, solo } of games.values()) if (solo?.daily) return { game: id, ...solo.daily };
  throw new Error('No game has a daily puzzle.');
}
