import type { Request } from 'express';
import type { Games } from '../../../shared/games/game.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import type { SiteAddresses, SiteReach, SiteSettings } from '../../../shared/protocol/site.ts';
import { gameInfos } from '../../core/games/infos.ts';
import type { RouteHandlers } from '../../core/http/api.ts';

export function siteRoutes(
  games: Games,
  addressesFor: (request: Request) => SiteAddresses,
  readSettings: () => Promise<SiteSettings>,
  readReach: () => Promise<SiteReach>,
): RouteHandlers<'games' | 'site'> {
  const infos = gameInfos(games);
  return {
    games: () => accept({ games: infos }),
    site: async (_params, _query, _asker, request) =>
      accept({ ...addressesFor(request), ...(await readSettings()), ...(await readReach()) }),
  };
}
