import type { RecordFormat } from '../../../shared/games/game.ts';
import { wasAborted } from '../../../shared/match/ending.ts';
import { gameOf } from '../../../shared/match/match.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Download } from '../../../shared/protocol/rows.ts';
import { perSeat } from '../../../shared/seat.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { MatchViews } from './match-views.ts';
import type { Matches } from './matches.ts';

const MEDIA_TYPES: Record<RecordFormat, string> = { psq: 'text/plain', sgf: 'application/x-go-sgf' };

/** A finished match as a file for other programs. */
export function recordRoutes(
  matches: Matches,
  views: MatchViews,
): RouteHandlers<`matches/:id/record.${RecordFormat}`> {
  async function record(id: string, format: RecordFormat): Promise<Decision<Download>> {
    const found = await matches.readForPublic(id);
    if (!found.ok) return found;
    const match = found.value;
    const game = gameOf(match);
    if (!game.records) return refuse('not_found', `The game ${game.id} has no ${format} records.`);
    if (!match.result) return refuse('too_early', 'A match has a record once it is over.');
    if (wasAborted(match)) return refuse('not_found', 'An aborted match has no record.');
    const { options, state, seats } = await views.spectatorView(match);
    const names = perSeat((seat) => seats[seat]?.player?.name ?? '');
    const body = game.records[format]({ options, view: state, names, outcome: match.result });
    return accept({ name: `${game.id}-${match.id}.${format}`, type: MEDIA_TYPES[format], body });
  }
  return {
    'matches/:id/record.psq': ({ id }) => record(id, 'psq'),
    'matches/:id/record.sgf': ({ id }) => record(id, 'sgf'),
  };
}
