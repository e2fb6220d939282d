import { bulls } from './bulls/entry.tsx';
import type { GameEntry } from './screens.ts';

export const GAMES: readonly GameEntry[] = [
  bulls,
  // gomoku
  // snake
];

export function findGame(id: string): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
