import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../kit/i18n/text.ts';
import { inNameOrder } from '../labels.ts';
import { WholeName } from '../projector/whole-name.tsx';
import type { TournamentProps } from '../use-tournament.ts';
import { triesLabel } from './labels.ts';
import { useRaceScreens } from './use-race-screens.ts';

/**
 * Everyone's best score in a live round. A lane fills as its solver closes in, and turns gold when they are there.
 * They are in the order of the names, so each stays where it is, and none is seen to be last.
 */
export function Lanes({ tournament }: TournamentProps): JSX.Element | null {
  const { progress = [], options, you } = tournament;
  const screens = useRaceScreens(tournament);
  if (!screens) return null;
  const allowed = screens.triesIn(options);
  return (
    <ul class="lanes" aria-label={t('How close everyone is')}>
      {inNameOrder(progress).map((solver) => {
        const { entrant, name, tries, solved } = solver;
        const state = solved ? 'cracked' : tries >= allowed ? 'spent' : '';
        return (
          <li
            key={entrant}
            class={`name-bar ${state} ${entrant === you?.entrant ? 'own' : ''}`}
            style={{
              '--share': String(screens.closeness(solver, options)),
              '--used': String(tries / allowed),
            }}
          >
            <WholeName entrant={entrant} name={name} />
            {solved ? (
              <b class="pop">
                <Check /> {triesLabel(tries)}
              </b>
            ) : (
              <screens.Marks best={solver} options={options} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
