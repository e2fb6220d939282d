import type { JSX } from 'preact';
import { progressOf } from '../../../shared/games/bulls/chase.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { otherSeat, SEATS, type Pair } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';

interface RaceProps {
  options: Options;
  view: View;
  names: Pair<string>;
  left: Pair<number>;
}

/** Who is ahead, by how many secrets each player's clues still allow. */
export function Race({ options, view, names, left }: RaceProps): JSX.Element {
  const isDuel = view.guesses.length === 2;

  return (
    <section class="card bulls-race" aria-label={t('Secrets still possible')}>
      <p class="row spread small">
        <span class="muted">{t('Secrets still possible')}</span>
        {isDuel && left[0] === left[1] && <strong>{t('Even')}</strong>}
      </p>
      <div class="bulls-lanes">
        {SEATS.slice(0, view.guesses.length).map((seat) => (
          <p key={seat} class={`side-${seat}`}>
            <span class="visually-hidden">{`${names[seat]}: `}</span>
            <strong>{left[seat] === 0 ? t('Cracked') : formatNumber(left[seat])}</strong>
            {isDuel && left[seat] > 0 && left[seat] < left[otherSeat(seat)] && (
              <span class="tag gold">{t('Ahead')}</span>
            )}
            <span class="bulls-lane">
              <span style={{ width: `${100 * progressOf(options, left[seat])}%` }} />
            </span>
          </p>
        ))}
      </div>
    </section>
  );
}
