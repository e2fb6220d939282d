import type { Request } from 'express';
import { defaultPresetOf } from '../../../shared/games/meta.ts';
import type { Games } from '../../../shared/games/game.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import type { SiteAddresses, SiteReach, SiteSettings, GameInfo } from '../../../shared/protocol/site.ts';
import type { RouteHandlers } from '../../core/http/api.ts';

function gameInfos(games: Games): GameInfo[] {
  return [...games.values()].map((game) => ({
    id: game.id,
    defaultPreset: defaultPresetOf(game),
    presets: Object.fromEntries(
      Object.entries(game.presets).map(([name, options]) => [name, { options, clock: game.clock }]),
    ),
  }));
}

export function siteRoutes(
  games: Games,
  addressesFor: (request: Request) => SiteAddresses,
  readSettings: () => Promise<SiteSettings>,
  readReach: () => Promise<SiteReach>,
): RouteHandlers<'games' | 'site'> {
  return {
    games: () => accept({ games: gameInfos(games) }),
    site: async (_params, _query, _asker, request) =>
      accept({ ...addressesFor(request), ...(await readSettings()), ...(await readReach()) }),
  };
}
