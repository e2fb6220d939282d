import type { Daily, Game } from '../../../shared/games/game.ts';
import { GAMES } from '../../../shared/games/registry.ts';

function findDaily(games: readonly Game[]): Daily & { game: string } {
  for (const { id, daily } of games) if (daily) return { game: id, ...daily };
  throw new Error('No game has a daily puzzle.');
}

/** A site has one puzzle a day: that of the first game to offer one. */
export const DAILY = findDaily(GAMES);
