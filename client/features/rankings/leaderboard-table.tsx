import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ranking, LeaderboardEntry } from '../../../shared/protocol/rankings.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { ratingLabel } from '../matches/labels.ts';
import { RankingTable } from './ranking-table.tsx';

export function LeaderboardTable({
  ranking,
  empty = msg('Nobody is ranked yet. Play a rated duel to be first.'),
}: {
  ranking: Ranking<LeaderboardEntry>;
  empty?: Message;
}): JSX.Element {
  return (
    <RankingTable
      ranking={ranking}
      empty={
        <>
          <Trophy />
          {t(empty)}
        </>
      }
      headings={
        <>
          <th>{t('Player')}</th>
          <th class="number">{t('Rating')}</th>
          {[msg('Won'), msg('Lost'), msg('Drawn')].map((word) => (
            <th key={word.text} class="number tally">
              {t(word)}
            </th>
          ))}
        </>
      }
      cells={(entry) => (
        <>
          <td class="number">
            <b>{ratingLabel(entry)}</b>
          </td>
          {[entry.wins, entry.losses, entry.draws].map((count, index) => (
            <td key={index} class="number tally muted">
              {count}
            </td>
          ))}
        </>
      )}
    />
  );
}
