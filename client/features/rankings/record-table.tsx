import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ranking, RecordEntry } from '../../../shared/protocol/rankings.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { formatDate, formatDuration, formatNumber } from '../../kit/i18n/formats.ts';
import { RankingTable } from './ranking-table.tsx';

const nameOrder = (left: RecordEntry, right: RecordEntry): number =>
  left.player.name.localeCompare(right.player.name, currentLanguage());

export function RecordTable({ ranking }: { ranking: Ranking<RecordEntry> }): JSX.Element {
  const [byName, setByName] = useState(false);
  const hasTries = ranking.entries.some(({ tries }) => tries !== undefined);
  return (
    <RankingTable
      ranking={ranking}
      order={byName ? nameOrder : undefined}
      empty={
        <>
          <Medal />
          {t('No record yet. Yours could be the first.')}
        </>
      }
      headings={
        <>
          <th aria-sort={byName ? 'ascending' : undefined}>
            <button
              type="button"
              class="sorter"
              title={t('Order by name')}
              aria-pressed={byName}
              onClick={() => setByName(!byName)}
            >
              {t('Player')} <span aria-hidden="true">{byName ? '↓' : '⇅'}</span>
            </button>
          </th>
          <th class="number">{t('Points')}</th>
          {hasTries && <th class="number">{t('Tries')}</th>}
          <th class="number">{t('Time')}</th>
        </>
      }
      underName={({ at }) => (
        <time class="muted" dateTime={at}>
          {formatDate(at)}
        </time>
      )}
      cells={({ points, tries, ms }) => (
        <>
          <td class="number">
            <b>{formatNumber(points)}</b>
          </td>
          {hasTries && <td class="number">{tries}</td>}
          <td class="number">{formatDuration(ms)}</td>
        </>
      )}
    />
  );
}
