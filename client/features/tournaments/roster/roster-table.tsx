import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import type { Choices, Roster } from './roster.ts';

/** A gradebook's columns of marks go on for long, and the names are never among them. */
const COLUMNS_SHOWN = 12;

interface RosterTableProps {
  roster: Roster;
  choose: (change: Choices) => void;
}

/** The paste as the table that it is. A tap ticks or unticks a column or a row. */
export function RosterTable({ roster, choose }: RosterTableProps): JSX.Element {
  const { rows, header, columns, ticked } = roster;
  const shown = [...(rows[0] ?? []).keys()].filter(
    (column) => column < COLUMNS_SHOWN || columns.includes(column),
  );
  const toggle = (column: number): void =>
    choose({
      columns: columns.includes(column) ? columns.filter((each) => each !== column) : [...columns, column],
    });
  return (
    <div class="roster-table" role="group" aria-label={t('What you pasted')}>
      <table>
        {shown.length > 1 && (
          <thead>
            <tr>
              <td />
              {shown.map((column) => (
                <th key={column}>
                  <label>
                    <input
                      type="checkbox"
                      checked={columns.includes(column)}
                      onChange={() => toggle(column)}
                    />
                    {rows[header]?.[column] || t('Column {number}', { number: column + 1 })}
                  </label>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row} onClick={() => choose({ ticked: { [row]: !ticked[row] } })}>
              <td>
                <input type="checkbox" checked={ticked[row]} aria-label={cells.join(' ').trim()} />
              </td>
              {shown.map((column) => (
                <td
                  key={column}
                  dir="auto"
                  class={ticked[row] && columns.includes(column) ? 'taken' : undefined}
                >
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
