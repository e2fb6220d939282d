import { bulls } from './bulls/game.ts';
import type { Game } from './game.ts';
import { gomoku } from './gomoku/game.ts';
import { snake } from './snake/game.ts';

export const GAMES: readonly Game[] = [bulls, gomoku, snake];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
