import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ranking, LeaderboardEntry } from '../../../shared/protocol/rankings.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ratingLabel } from '../matches/labels.ts';
import { PlayerLink } from '../../kit/shell/names.tsx';

/** A ranking's rows, and under them the viewer's own if it is not among them. */
export function withOwn<Entry extends { rank: number }>({ entries, own }: Ranking<Entry>): Entry[] {
  return own && !entries.some(({ rank }) => rank === own.rank) ? [...entries, own] : entries;
}

/** The part of a ranking's query that asks for the viewer's own row. */
export function useOwnQuery(): { player: string } {
  return { player: useShell().session.player.value?.id ?? '' };
}

export function RankHeading(): JSX.Element {
  return (
    <th>
      <span class="visually-hidden">{t('Rank')}</span>
    </th>
  );
}

export function RankCell({ rank }: { rank: number }): JSX.Element {
  return (
    <td>
      <span class={`place place-${rank}`}>{rank}</span>
    </td>
  );
}

export function LeaderboardTable({
  ranking,
  empty = msg('Nobody is ranked yet. Play a rated duel to be first.'),
}: {
  ranking: Ranking<LeaderboardEntry>;
  empty?: Message;
}): JSX.Element {
  const entries = withOwn(ranking);
  const players = entries.map(({ player }) => player);
  if (entries.length === 0)
    return (
      <p class="empty">
        <Trophy />
        {t(empty)}
      </p>
    );
  return (
    <div class="scrolls ranking-frame">
      <table class="table ranking">
        <thead>
          <tr>
            <RankHeading />
            <th>{t('Player')}</th>
            <th class="number">{t('Rating')}</th>
            {[msg('Won'), msg('Lost'), msg('Drawn')].map((word) => (
              <th key={word.text} class="number tally">
                {t(word)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.player.id} aria-current={entry.rank === ranking.own?.rank}>
              <RankCell rank={entry.rank} />
              <td class="who">
                <PlayerLink player={entry.player} among={players} />
              </td>
              <td class="number">
                <b>{ratingLabel(entry)}</b>
              </td>
              {[entry.wins, entry.losses, entry.draws].map((count, index) => (
                <td key={index} class="number tally muted">
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
