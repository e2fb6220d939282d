import type { RouteHandlers } from '../../core/http/api.ts';
import { countedAddress } from '../../core/limits/address.ts';
import type { Matches } from '../matches/matches.ts';
import type { Analyses } from './analyses.ts';

export function analysisRoutes(matches: Matches, analyses: Analyses): RouteHandlers<'matches/:id/analysis'> {
  return {
    async 'matches/:id/analysis'({ id }, _query, _asker, request) {
      const found = await matches.read(id);
      return found.ok ? analyses.of(found.value, countedAddress(request.ip ?? '')) : found;
    },
  };
}
