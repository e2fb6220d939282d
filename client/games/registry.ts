import { bulls } from './bulls/listing.tsx';
import { gomoku } from './gomoku/listing.tsx';
import type { GameListing } from '../kit/game/screens.ts';
import { outsideListings } from './outside/listing.tsx';
import { snake } from './snake/listing.tsx';

export const GAMES: readonly GameListing[] = [bulls, gomoku, snake, ...outsideListings()];

/** What a page shows until another game is chosen. */
export const HEADLINE_GAME = bulls;

export function findGame(id: string): GameListing | undefined {
  return GAMES.find((game) => game.id === id);
}
