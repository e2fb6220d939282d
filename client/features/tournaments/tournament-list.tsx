import type { JSX } from 'preact';
import type { OwnTournament, TournamentSummary } from '../../../shared/protocol/tournaments.ts';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { stageLabel } from './labels.ts';
import { useFirstFew } from './use-first-few.tsx';
import { FORMAT_NAMES } from './words.ts';
import './tournament-list.css';

const SHOWN_AT_FIRST = 4;

export function TournamentLink({
  tournament,
  own,
}: {
  tournament: TournamentSummary;
  own?: OwnTournament;
}): JSX.Element {
  const { id, name, format, entered } = tournament;
  const game = findGame(tournament.game);
  const facts = [stageLabel(tournament), game && t(game.name), t(FORMAT_NAMES[format])];
  return (
    <a class="tournament-link" href={`t/${id}`}>
      {game && <game.Icon />}
      <span class="grow">
        <b translate={false}>
          <bdi>{name}</bdi>
        </b>{' '}
        <span class="muted small">
          {[...facts, t('{count, plural, one {# entrant} other {# entrants}}', { count: entered })].join(
            ' · ',
          )}
        </span>
      </span>
      {own && <span class="tag strong">{t(own.organiser ? 'Yours' : 'Entered')}</span>}
    </a>
  );
}

interface ListProps {
  own: readonly OwnTournament[];
  listed: readonly TournamentSummary[];
}

/** The player's own tournaments and the listed ones, unfinished first. */
export function TournamentList({ own, listed }: ListProps): JSX.Element {
  // The lobby is live, so where both have a tournament its summary is the newer.
  const all = [...new Map([...own, ...listed].map((each) => [each.id, each])).values()].sort(
    (left, right) => Number(left.status === 'over') - Number(right.status === 'over'),
  );
  const [shown, showMore] = useFirstFew(all, SHOWN_AT_FIRST);
  return (
    <>
      <ul class="list">
        {shown.map((tournament) => (
          <li key={tournament.id}>
            <TournamentLink tournament={tournament} own={own.find(({ id }) => id === tournament.id)} />
          </li>
        ))}
      </ul>
      {showMore}
    </>
  );
}
