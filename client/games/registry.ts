import { bulls } from './bulls/entry.tsx';
import { gomoku } from './gomoku/entry.tsx';
import type { GameEntry } from './screens.ts';
import { snake } from './snake/entry.tsx';

export const GAMES: readonly GameEntry[] = [bulls, gomoku, snake];

export function findGame(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
