import type { JSX } from 'preact';
import { findGame } from '../../games/registry.ts';
import { t } from '../../kit/i18n/text.ts';
import { clockLabel, gameLabel } from '../matches/labels.ts';
import { useTitle } from '../../kit/shell/context.ts';
import { stageLabel } from './labels.ts';
import type { TournamentProps } from './use-tournament.ts';
import { FORMAT_NAMES } from './words.ts';

export function TournamentHeading({ tournament }: TournamentProps): JSX.Element {
  const stage = stageLabel(tournament);
  const { name, format, clock, rated, rounds, minutes, closesAt } = tournament;
  const game = findGame(tournament.game);
  const terms = [
    gameLabel(tournament),
    closesAt === undefined && t(FORMAT_NAMES[format]),
    format === 'race' && t('{count, plural, one {# secret} other {# secrets}}', { count: rounds ?? 1 }),
    format === 'race' && closesAt === undefined && minutes && t('{count} min each', { count: minutes }),
    clock && clockLabel(clock),
    rated && t('Rated'),
  ];
  useTitle(name);
  return (
    <div class="tournament-heading">
      {game && <game.Icon />}
      <div>
        <h1 translate={false}>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted small">
          <b>{stage}</b> {terms.filter(Boolean).join(' · ')}
        </p>
      </div>
    </div>
  );
}
