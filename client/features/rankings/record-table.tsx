import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ranking, RecordEntry } from '../../../shared/protocol/rankings.ts';
import { currentLanguage, t } from '../../kit/i18n/text.ts';
import { formatDate, formatDuration, formatNumber } from '../../kit/i18n/formats.ts';
import { RankCell, RankHeading, withOwn } from './leaderboard-table.tsx';
import { PlayerLink } from '../../kit/shell/names.tsx';

export function RecordTable({ ranking }: { ranking: Ranking<RecordEntry> }): JSX.Element {
  const [byName, setByName] = useState(false);
  const ranked = withOwn(ranking);
  const entries = byName
    ? [...ranked].sort((a, b) => a.player.name.localeCompare(b.player.name, currentLanguage()))
    : ranked;
  const players = entries.map(({ player }) => player);
  const hasTries = entries.some(({ tries }) => tries !== undefined);
  if (entries.length === 0)
    return (
      <p class="empty">
        <Medal />
        {t('No record yet. Yours could be the first.')}
      </p>
    );
  return (
    <div class="scrolls ranking-frame">
      <table class="table ranking">
        <thead>
          <tr>
            <RankHeading />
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
          </tr>
        </thead>
        <tbody>
          {entries.map(({ rank, player, points, tries, ms, at }) => (
            <tr key={player.id} aria-current={rank === ranking.own?.rank}>
              <RankCell rank={rank} />
              <td class="who">
                <PlayerLink player={player} among={players} />
                <time class="muted" dateTime={at}>
                  {formatDate(at)}
                </time>
              </td>
              <td class="number">
                <b>{formatNumber(points)}</b>
              </td>
              {hasTries && <td class="number">{tries}</td>}
              <td class="number">{formatDuration(ms)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
