import type { Request } from 'express';
import { GAMES } from '../../../shared/games/registry.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import type { SiteAddresses, SiteSettings, GameInfo } from '../../../shared/protocol/site.ts';
import type { RouteHandlers } from '../../core/http/api.ts';

function gameInfos(): GameInfo[] {
  return GAMES.map(({ id, defaultPreset, presets, clock }) => ({
    id,
    defaultPreset,
    presets: Object.fromEntries(Object.entries(presets).map(([name, options]) => [name, { options, clock }])),
  }));
}

export function siteRoutes(
  addressesFor: (request: Request) => SiteAddresses,
  readSettings: () => Promise<SiteSettings>,
): RouteHandlers<'games' | 'site'> {
  return {
    games: () => accept({ games: gameInfos() }),
    site: async (_params, _query, request) => accept({ ...addressesFor(request), ...(await readSettings()) }),
  };
}
