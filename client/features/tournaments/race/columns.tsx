import type { JSX } from 'preact';
import type { StandingsRow } from '../../../../shared/protocol/tournaments.ts';
import { formatDuration } from '../../../kit/i18n/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import type { TournamentProps } from '../use-tournament.ts';

/** A race's standings after the name. With one secret, the tries say all that the points would. */
export function RaceHeadings({ tournament: { rounds } }: TournamentProps): JSX.Element {
  return (
    <>
      {rounds !== 1 && <th class="number">{t('Points', { context: 'standings' })}</th>}
      {rounds !== 1 && <th class="number">{t('Solved')}</th>}
      <th class={rounds === 1 ? 'number' : 'number if-wide'}>{t('Tries')}</th>
      <th class="number">{t('Time')}</th>
    </>
  );
}

export function RaceCells({
  tournament: { rounds },
  row,
}: TournamentProps & { row: StandingsRow }): JSX.Element {
  const { finished = 0, solved = 0, tries = 0 } = row.race ?? {};
  const time = <td class="number muted">{solved > 0 ? formatDuration(row.tiebreaks.ms ?? 0) : '–'}</td>;
  if (rounds === 1)
    return solved > 0 ? (
      <>
        <td class="number">
          <b>{tries}</b>
        </td>
        {time}
      </>
    ) : (
      <td class="number muted small" colSpan={2}>
        {finished > 0 ? t('Not cracked') : '–'}
      </td>
    );
  return (
    <>
      <td class="number">
        <b>{row.points}</b>
      </td>
      <td class="number">{finished > 0 ? `${solved}/${finished}` : '–'}</td>
      <td class="number muted if-wide">{solved > 0 ? tries : '–'}</td>
      {time}
    </>
  );
}
