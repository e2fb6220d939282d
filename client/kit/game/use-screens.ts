import { useModule } from '../ui/use-module.ts';
import type { GameListing, GameScreens } from './screens.ts';

export function useScreens(game: GameListing | undefined): GameScreens | undefined {
  return useModule(game && (() => game.load()), game);
}
