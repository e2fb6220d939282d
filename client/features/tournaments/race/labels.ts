import type { StandingsRow, TournamentView } from '../../../../shared/protocol/tournaments.ts';
import { formatDuration } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';

export const triesLabel = (tries: number): string =>
  t('{tries, plural, one {# try} other {# tries}}', { tries, context: 'that were used' });

/** With one secret, the tries say more than the points. `null` for any other tournament. */
export function soleRunLabel({ rounds }: TournamentView, { race, tiebreaks }: StandingsRow): string | null {
  return race && rounds === 1 ? `${triesLabel(race.tries)} · ${formatDuration(tiebreaks.ms ?? 0)}` : null;
}
