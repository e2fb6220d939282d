import { wasAborted } from '../../../shared/match/ending.ts';
import { accept, refuse } from '../../../shared/protocol/errors.ts';
import { perSeat } from '../../../shared/seat.ts';
import { STRANGER } from '../../core/access.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { MatchViews } from './match-views.ts';
import type { Matches } from './matches.ts';

/** A finished match as a file for other programs. */
export function recordRoutes(
  matches: Matches,
  views: MatchViews,
): RouteHandlers<'matches/:id/record.:format'> {
  return {
    async 'matches/:id/record.:format'({ id, format }) {
      const found = await matches.read(id);
      if (!found.ok) return found;
      const match = found.value;
      const { game } = match;
      const extension = format.toLowerCase();
      const writer = new Map(Object.entries(game.extras?.files ?? {})).get(extension);
      if (!writer) return refuse('not_found', `The game ${game.id} has no ${format} records.`);
      if (!match.result) return refuse('too_early', 'A match has a record once it is over.');
      if (wasAborted(match)) return refuse('not_found', 'An aborted match has no record.');
      const { options, state, seats } = await views.viewFor(match, STRANGER);
      const names = perSeat((seat) => seats[seat]?.player?.name ?? '');
      const body = writer.write({ options, view: state, names, outcome: match.result });
      return accept({ name: `${game.id}-${match.id}.${extension}`, type: writer.mediaType, body });
    },
  };
}
