import type { ComponentChildren, JSX } from 'preact';
import type { Profile } from '../../../shared/protocol/players.ts';
import type { Ranking } from '../../../shared/protocol/rankings.ts';
import { t } from '../../kit/i18n/text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { PlayerLink } from '../../kit/shell/names.tsx';

/** The part of a ranking's query that asks for the viewer's own row. */
export function useOwnQuery(): { player: string } {
  return { player: useShell().session.player.value?.id ?? '' };
}

interface RankingProps<Entry> {
  ranking: Omit<Ranking<Entry>, 'total'>;
  /** Stands in place of a table with no rows. */
  empty: ComponentChildren;
  /** Of every column after the rank's, which begin with the player's. */
  headings: ComponentChildren;
  /** Of every column after the player's. */
  cells: (entry: Entry) => ComponentChildren;
  underName?: (entry: Entry) => ComponentChildren;
  /** Another order than by rank. */
  order?: (left: Entry, right: Entry) => number;
}

/** A ranking's rows, and under them the viewer's own if it is not among them. */
export function RankingTable<Entry extends { rank: number; player: Profile }>(
  props: RankingProps<Entry>,
): JSX.Element {
  const { entries, own } = props.ranking;
  const isOwn = ({ player }: Entry): boolean => player.id === own?.player.id;
  const rows = own && !entries.some(isOwn) ? [...entries, own] : [...entries];
  if (rows.length === 0) return <p class="empty">{props.empty}</p>;
  if (props.order) rows.sort(props.order);
  const players = rows.map(({ player }) => player);
  return (
    <div class="scrolls ranking-frame">
      <table class="table ranking">
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{t('Rank')}</span>
            </th>
            {props.headings}
          </tr>
        </thead>
        <tbody>
          {rows.map((entry) => (
            <tr key={entry.player.id} aria-current={isOwn(entry)}>
              <td>
                <span class={`place place-${entry.rank}`}>{entry.rank}</span>
              </td>
              <td class="who">
                <PlayerLink player={entry.player} among={players} />
                {props.underName?.(entry)}
              </td>
              {props.cells(entry)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
