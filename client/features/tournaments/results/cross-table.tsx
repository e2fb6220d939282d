import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type {
  CrossTableCell,
  CrossTableRow,
  TournamentView,
} from '../../../../shared/protocol/tournaments.ts';
import { POINTS } from '../../../../shared/tournament/formats.ts';
import { t } from '../../../kit/i18n/text.ts';
import { Pager } from '../../../kit/ui/pager.tsx';
import { Loaded } from '../../../kit/ui/loaded.tsx';
import { useApi } from '../../../kit/ui/use-api.ts';
import { pointsLabel } from '../labels.ts';
import { useCalmVersion, type TournamentProps } from '../use-tournament.ts';
import { kindLabel } from './pairing-list.tsx';
import { NameCell, PAGE_ROWS, RankCell, RowHeadings } from './standings.tsx';

interface Column {
  label: string | number;
  cellOf: (row: CrossTableRow) => CrossTableCell | undefined;
}

/** A round robin has a column for each opponent, a Swiss for each round, and an arena for each match. */
function columnsOf({ format, round }: TournamentView, rows: readonly CrossTableRow[]): Column[] {
  if (format === 'round_robin')
    return rows
      .filter(({ results }) => results.length > 0)
      .map(({ entrant, rank }) => ({
        label: rank ?? '–',
        cellOf: ({ results }) => results.find(({ opponent }) => opponent?.entrant === entrant),
      }));
  const length = format === 'arena' ? Math.max(0, ...rows.map(({ results }) => results.length)) : round;
  return Array.from({ length }, (_, index) => ({
    label: index + 1,
    cellOf: ({ results }) =>
      format === 'arena' ? results[index] : results.find((cell) => cell.round === index + 1),
  }));
}

function Cell({ cell, win, isOver }: { cell: CrossTableCell; win: number; isOver: boolean }): JSX.Element {
  const { points, opponent, kind, match } = cell;
  const content = (
    <>
      <b>
        {points === null ? (isOver ? '–' : '…') : pointsLabel(points)}
        {(kind === 'forfeit' || kind === 'decided') && '*'}
      </b>{' '}
      <bdi translate={false}>{opponent ? opponent.name : kindLabel(cell)}</bdi>
    </>
  );
  const look = { class: points === win ? 'meeting won' : 'meeting', title: opponent?.name };
  return match === null ? (
    <span {...look}>{content}</span>
  ) : (
    <a {...look} href={`m/${match}`}>
      {content}
    </a>
  );
}

export function CrossTable({ tournament }: TournamentProps): JSX.Element {
  const { id, format, you } = tournament;
  const [page, setPage] = useState(0);
  const input = { id, offset: page * PAGE_ROWS, limit: PAGE_ROWS };
  const answer = useApi('tournaments/:id/crosstable', input, { on: useCalmVersion(tournament, 4000) });
  return (
    <Loaded answer={answer}>
      {({ entries, total }) => {
        const columns = columnsOf(tournament, entries);
        return (
          <>
            <div class="scrolls" tabIndex={0} role="group" aria-label={t('Cross-table')}>
              <table class="table standings cross-table">
                <thead>
                  <tr>
                    <RowHeadings />
                    {columns.map(({ label }, index) => (
                      <th key={index} class="cell">
                        {format === 'swiss' ? t('Round {round}', { round: index + 1 }) : label}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {entries.map((row) => (
                    <tr key={row.entrant} class={row.entrant === you?.entrant ? 'own' : undefined}>
                      <RankCell row={row} />
                      <NameCell row={row} />
                      <td class="number">
                        <b>{pointsLabel(row.points)}</b>
                      </td>
                      {columns.map(({ cellOf }, index) => {
                        const cell = cellOf(row);
                        return (
                          <td key={index} class="cell">
                            {cell && (
                              <Cell
                                isOver={tournament.status === 'over'}
                                cell={cell}
                                win={POINTS[format].win}
                              />
                            )}
                          </td>
                        );
                      })}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
            <Pager page={page} hasMore={(page + 1) * PAGE_ROWS < total} onChange={setPage} />
            <p class="muted small">
              {t(
                'Each cell has the points scored and the opponent, and opens that match. * is a forfeit, or a result that the organiser set.',
              )}
            </p>
          </>
        );
      }}
    </Loaded>
  );
}
