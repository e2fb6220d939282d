import type { Games } from '../../../shared/games/game.ts';
import { defaultPresetOf } from '../../../shared/games/meta.ts';
import type { GameInfo } from '../../../shared/protocol/site.ts';
import { screenAddressOf } from './screens.ts';

/** What anyone may know of the site's games. */
export function gameInfos(games: Games): GameInfo[] {
  return [...games.values()].map((game) => ({
    id: game.id,
    defaultPreset: defaultPresetOf(game),
    presets: Object.fromEntries(
      Object.entries(game.presets).map(([name, options]) => [name, { options, clock: game.clock }]),
    ),
    ...(game.outside && { names: game.outside.names, screen: screenAddressOf(game), hasBot: !!game.loadBot }),
  }));
}
