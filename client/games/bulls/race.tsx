import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { countCandidates } from '../../../shared/games/bulls/candidates.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import { otherSeat, perSeat, SEATS, type Pair } from '../../../shared/seat.ts';
import { t } from '../../kit/i18n/text.ts';
import { formatNumber } from '../../kit/i18n/formats.ts';

/** 0 once solved. */
function useSecretsLeft(options: Options, clues: readonly Clue[]): number {
  return useMemo(
    () => (clues.some(solves) ? 0 : countCandidates(options, clues)),
    [clues.map(({ guess }) => guess).join()],
  );
}

/** Who is ahead, by how many secrets each player's clues still allow. */
export function Race({
  options,
  view,
  names,
}: {
  options: Options;
  view: View;
  names: Pair<string>;
}): JSX.Element {
  const left: Pair<number> = [
    useSecretsLeft(options, cluesOf(view, 0)),
    useSecretsLeft(options, cluesOf(view, 1)),
  ];
  // Each guess divides the possibilities, so even progress is even on a log scale.
  const progress = perSeat(
    (seat) => 1 - Math.log(left[seat] + 1) / Math.log(countCandidates(options, []) + 1),
  );
  const isDuel = view.guesses.length === 2;

  return (
    <section class="card bulls-race" aria-label={t('Secrets still possible')}>
      <p class="row spread small">
        <span class="muted">{t('Secrets still possible')}</span>
        {isDuel && left[0] === left[1] && <strong>{t('Even')}</strong>}
      </p>
      <div class="bulls-lanes">
        {SEATS.slice(0, view.guesses.length).map((seat) => (
          <p key={seat} data-seat={seat}>
            <span class="visually-hidden">{`${names[seat]}: `}</span>
            <strong>{left[seat] === 0 ? t('Cracked') : formatNumber(left[seat])}</strong>
            {isDuel && left[seat] > 0 && left[seat] < left[otherSeat(seat)] && (
              <span class="tag">{t('Ahead')}</span>
            )}
            <span class="bulls-lane">
              <span style={{ width: `${100 * progress[seat]}%` }} />
            </span>
          </p>
        ))}
      </div>
    </section>
  );
}
