import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ranking, RecordEntry } from '../../../shared/protocol/rankings.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { formatDate, formatDuration, formatNumber } from '../../kit/i18n/formats.ts';
import { useLanguage, useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { RankCell, RankHeading, withOwn } from './leaderboard-table.tsx';
import { PlayerLink } from '../../kit/shell/names.tsx';

export const RECORD_WORDS = {
  tries: text('Tries', '次数', '次數'),
  time: text('Time', '用时', '用時'),
  byName: text('Order by name', '按名字排序', '依名字排序'),
  empty: text(
    'No record yet. Yours could be the first.',
    '还没有纪录，第一个也许就是你。',
    '還沒有紀錄，第一個也許就是你。',
  ),
};

export function RecordTable({ board }: { board: Ranking<RecordEntry> }): JSX.Element {
  const t = useText();
  const language = useLanguage();
  const [byName, setByName] = useState(false);
  const ranked = withOwn(board);
  const entries = byName
    ? [...ranked].sort((a, b) => a.player.name.localeCompare(b.player.name, language))
    : ranked;
  const players = entries.map(({ player }) => player);
  const hasTries = entries.some(({ tries }) => tries !== undefined);
  if (entries.length === 0)
    return (
      <p class="empty">
        <Medal />
        {t(RECORD_WORDS.empty)}
      </p>
    );
  return (
    <div class="scrolls board-frame">
      <table class="table board">
        <thead>
          <tr>
            <RankHeading />
            <th aria-sort={byName ? 'ascending' : undefined}>
              <button
                type="button"
                class="sorter"
                title={t(RECORD_WORDS.byName)}
                aria-pressed={byName}
                onClick={() => setByName(!byName)}
              >
                {t(WORDS.player)} <span aria-hidden="true">{byName ? '↓' : '⇅'}</span>
              </button>
            </th>
            <th class="number">{t(WORDS.points)}</th>
            {hasTries && <th class="number">{t(RECORD_WORDS.tries)}</th>}
            <th class="number">{t(RECORD_WORDS.time)}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map(({ rank, player, points, tries, ms, at }) => (
            <tr key={player.id} aria-current={rank === board.own?.rank}>
              <RankCell rank={rank} />
              <td class="who">
                <PlayerLink player={player} among={players} />
                <time class="muted" dateTime={at}>
                  {formatDate(at, language)}
                </time>
              </td>
              <td class="number">
                <b>{formatNumber(points, language)}</b>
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
