import { refuse } from '../../../shared/protocol/errors.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import { countedAddress } from '../../core/limits/address.ts';
import type { Matches } from '../matches/matches.ts';
import type { Visibility } from '../matches/visibility.ts';
import type { Analyses } from './analyses.ts';

export function analysisRoutes(
  { matches, visibility }: { matches: Matches; visibility: Visibility },
  analyses: Analyses,
): RouteHandlers<'matches/:id/analysis'> {
  return {
    async 'matches/:id/analysis'({ id }, _query, _asker, request) {
      const found = await matches.read(id);
      if (!found.ok) return found;
      if (await visibility.withholdsSecret(found.value))
        return refuse('too_early', 'This match is analysed once its secret has been told.');
      return analyses.of(found.value, countedAddress(request.ip ?? ''));
    },
  };
}
