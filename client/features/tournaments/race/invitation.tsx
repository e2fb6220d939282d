import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import { Name } from '../../../kit/shell/names.tsx';
import { profileOf } from '../labels.ts';
import type { TournamentProps } from '../use-tournament.ts';
import { triesLabel } from './labels.ts';
import { useRaceScreens } from './use-race-screens.ts';

/** What a friend who opens the link to one secret is up against. */
export function Invitation({ tournament }: TournamentProps): JSX.Element | null {
  const { options, standings } = tournament;
  const screens = useRaceScreens(tournament);
  const [best] = standings;
  if (!screens) return null;
  return (
    <div class="stack centred invitation">
      <screens.Secret secret={null} options={options} />
      <h2>
        {t('Can you crack it in {tries, plural, one {# try} other {# tries}}?', {
          tries: screens.triesIn(options),
        })}
      </h2>
      {best?.rank && best.race?.solved ? (
        <p class="row">
          <span class="muted">{t('Best so far')}</span> <Name player={profileOf(best)} />{' '}
          <b>{triesLabel(best.race.tries)}</b>
        </p>
      ) : (
        <p class="muted">{t('Nobody has yet. Be the first!')}</p>
      )}
    </div>
  );
}
