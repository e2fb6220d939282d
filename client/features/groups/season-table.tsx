import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TableRow } from '../../../shared/protocol/groups.ts';
import { t } from '../../kit/i18n/text.ts';
import { RowHeadings } from '../tournaments/results/standings.tsx';
import { useFirstFew } from '../tournaments/use-first-few.tsx';
import type { GroupProps } from './group-frame.tsx';
import { MemberName } from './member-name.tsx';

/** A teacher's screen may be projected, so a class shows only its leaders at first, as it does to a pupil. */
const ROWS_AT_FIRST = { class: 5, club: 10 };

export function TableRows({ rows, you }: { rows: readonly TableRow[]; you: string | null }): JSX.Element {
  return (
    <table class="table standings">
      <thead>
        <tr>
          <RowHeadings />
          <th class="number">{t('Played', { context: 'events' })}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.member} class={row.member === you ? 'own' : undefined}>
            <td class="rank">
              <span class={`place place-${row.rank}`}>{row.rank}</span>
            </td>
            <th scope="row" class="who">
              <MemberName of={row} />
            </th>
            <td class="number">
              <b>{row.points}</b>
            </td>
            <td class="number">{row.played}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SeasonTable({ group: { kind, table, season, you } }: GroupProps): JSX.Element {
  const [rows, showMore] = useFirstFew(table, ROWS_AT_FIRST[kind], ({ member }) => member === you);
  return (
    <section class="card stack season-table">
      <h2 class="heading">
        <Medal /> {t('Season {season}', { season })}
      </h2>
      {rows.length > 0 ? (
        <TableRows rows={rows} you={you} />
      ) : (
        <p class="empty">{t('The table begins when an event has finished.')}</p>
      )}
      {showMore}
      <p class="muted small">
        {t('An event gives 1 point for playing, and 1 for each member ranked below you.')}
      </p>
    </section>
  );
}
