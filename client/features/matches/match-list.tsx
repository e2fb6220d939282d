import type { JSX } from 'preact';
import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatDate } from '../../kit/i18n/formats.ts';
import { useShell } from '../../kit/shell/context.ts';
import { withEntrants } from './entrants.ts';
import { gameLabel } from './labels.ts';
import { Name } from '../../kit/shell/names.tsx';
import { TimeLeft } from './time-left.tsx';

/** The badge at the end of a row. `side` is the seat from which a result is told. */
function State({ match, side }: { match: MatchSummary; side: number }): JSX.Element | null {
  const { session, inbox } = useShell();
  const me = session.player.value;
  const { status, result, spectators, seats } = match;
  const own = seats.find(({ player }) => player !== null && player.id === me?.id);
  if (status === 'waiting') return <span class="tag">{t('Invited')}</span>;
  if (!result && own) {
    const duel = inbox.duels.value.find((each) => each.match.id === match.id);
    return (
      <span class={own.toAct ? 'tag gold' : 'tag'}>
        {t(own.toAct ? 'Your move' : 'Their move')}
        {duel && <TimeLeft duel={duel} />}
      </span>
    );
  }
  if (!result)
    return spectators > 0 ? (
      <span class="muted small">{t('{count} watching', { count: spectators })}</span>
    ) : null;
  if (result.reason === 'aborted')
    return <span class="tag">{t(match.aborted?.cause === 'declined' ? 'Declined' : 'Aborted')}</span>;
  if (result.points !== undefined)
    return <span class="tag strong">{t('{points} pts', { points: result.points })}</span>;
  if (seats.length === 1) return null;
  if (result.winner === null)
    return <span class="tag">{t(result.reason === 'forfeit' ? 'No winner' : 'Draw')}</span>;
  return result.winner === side ? (
    <span class="tag good">{t('Won')}</span>
  ) : (
    <span class="tag">{t('Lost')}</span>
  );
}

interface RowProps {
  match: MatchSummary;
  /** The player whose list this is. Their opponent alone is named, and results are theirs. */
  of?: string;
}

function MatchRow({ match, of }: RowProps): JSX.Element {
  const game = findGame(match.game);
  const players = match.seats.map(({ player }) => player ?? match.challenged ?? null);
  const owner = players.findIndex((player) => player !== null && player.id === of);
  const winner = players.length > 1 ? (match.result?.winner ?? null) : null;
  const side = owner >= 0 ? owner : (winner ?? 0);
  const name = (seat: number): JSX.Element => <Name player={players[seat] ?? null} among={players} />;
  const details = [gameLabel(match), match.result && formatDate(match.at)];
  return (
    <li>
      <a class="match-row" href={`m/${match.id}`}>
        {game && <game.Icon />}
        <span class="match-row-text">
          <span class="match-row-players">
            {owner < 0 && name(side)}
            {players.length === 1 ? (
              <span class={owner < 0 ? 'muted' : undefined}>
                {t(match.origin === 'daily' ? 'Daily puzzle' : match.race ? 'Race' : 'Solo')}
              </span>
            ) : (
              <>
                <span class="muted">{t(owner < 0 && winner !== null ? 'beat' : 'v')}</span>
                {name(1 - side)}
              </>
            )}
          </span>
          <span class="muted small">{details.filter(Boolean).join(' · ')}</span>
        </span>
        {(owner >= 0 || winner === null) && <State match={match} side={side} />}
      </a>
    </li>
  );
}

interface ListProps extends Pick<RowProps, 'of'> {
  matches: readonly MatchSummary[];
  empty: string;
}

export function MatchList({ matches, empty, of }: ListProps): JSX.Element {
  if (matches.length === 0) return <p class="empty">{empty}</p>;
  return (
    <ul class="match-list">
      {matches.map((match) => (
        <MatchRow key={match.id} match={withEntrants(match)} of={of} />
      ))}
    </ul>
  );
}
