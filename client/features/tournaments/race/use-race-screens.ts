import { findGame } from '../../../games/registry.ts';
import type { RaceScreens } from '../../../kit/game/screens.ts';
import { useModule } from '../../../kit/ui/use-module.ts';

/** The game's part of a race's pages. `undefined` while it loads, and for any other format. */
export function useRaceScreens({ game, format }: { game: string; format: string }): RaceScreens | undefined {
  const load = format === 'race' ? findGame(game)?.extras?.loadRace : undefined;
  return useModule(load, load);
}
