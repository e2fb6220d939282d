import type { Analysis } from './bulls/analysis.ts';
import { bulls } from './bulls/game.ts';
import type { Game } from './game.ts';
import { gomoku } from './gomoku/game.ts';
import { snake } from './snake/game.ts';

export const GAMES: readonly Game[] = [bulls, gomoku, snake];

/** What a game's `Analyst` gives. One game has one so far. */
export type GameAnalysis = Analysis;

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
