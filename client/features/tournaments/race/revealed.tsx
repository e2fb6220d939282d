import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { useRaceScreens } from './use-race-screens.ts';

/** The secret of one round, or else of all, as far as they have been revealed. */
export function Revealed({ tournament, round }: TournamentProps & { round?: number }): JSX.Element | null {
  const { secrets = [], options } = tournament;
  const screens = useRaceScreens(tournament);
  const shown = round === undefined ? secrets : secrets.slice(round - 1, round);
  if (!screens || shown.length === 0) return null;
  return (
    <dl class={shown.length > 1 ? 'revealed several' : 'revealed'}>
      {shown.map((secret, index) => (
        <div key={`${round} ${index}`}>
          <dt>{shown.length > 1 ? t('Round {round}', { round: index + 1 }) : t('The secret was')}</dt>
          <dd>
            <screens.Secret secret={secret} options={options} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
