import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ranking, LeaderboardEntry } from '../../../shared/protocol/rankings.ts';
import { text, type Translations } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ratingLabel } from '../matches/labels.ts';
import { PlayerLink } from '../../kit/shell/names.tsx';

const MESSAGES = {
  empty: text(
    'Nobody is ranked yet. Play a rated duel to be first.',
    '还没有人上榜，打一场计分对局抢个第一吧。',
    '還沒有人上榜，打一場計分對局搶個第一吧。',
  ),
};

/** A board's rows, and under them the viewer's own if it is not among them. */
export function withOwn<Entry extends { rank: number }>({ entries, own }: Ranking<Entry>): Entry[] {
  return own && !entries.some(({ rank }) => rank === own.rank) ? [...entries, own] : entries;
}

/** The part of a board's query that asks for the viewer's own row. */
export function useOwnQuery(): { player: string } {
  return { player: useShell().session.player.value?.id ?? '' };
}

export function RankHeading(): JSX.Element {
  const t = useText();
  return (
    <th>
      <span class="visually-hidden">{t(WORDS.rank)}</span>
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
  board,
  isBrief = false,
  empty = MESSAGES.empty,
}: {
  board: Ranking<LeaderboardEntry>;
  isBrief?: boolean;
  empty?: Translations;
}): JSX.Element {
  const t = useText();
  const entries = withOwn(board);
  const players = entries.map(({ player }) => player);
  if (entries.length === 0)
    return (
      <p class="empty">
        <Trophy />
        {t(empty)}
      </p>
    );
  return (
    <div class="scrolls board-frame">
      <table class="table board">
        <thead>
          <tr>
            <RankHeading />
            <th>{t(WORDS.player)}</th>
            <th class="number">{t(WORDS.rating)}</th>
            {!isBrief &&
              [WORDS.won, WORDS.lost, WORDS.drawn].map((word) => (
                <th key={word[0]} class="number tally">
                  {t(word)}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.player.id} aria-current={entry.rank === board.own?.rank}>
              <RankCell rank={entry.rank} />
              <td class="who">
                <PlayerLink player={entry.player} among={players} />
              </td>
              <td class="number">
                <b>{ratingLabel(entry)}</b>
              </td>
              {!isBrief &&
                [entry.wins, entry.losses, entry.draws].map((count, index) => (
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
