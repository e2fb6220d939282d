import type { JSX } from 'preact';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import { t } from '../../kit/i18n/text.ts';
import { COLOUR_NAMES } from './messages.ts';
import type { Reviews } from './reviews.ts';
import type { Opened } from './study-address.ts';
import { useAppraisals } from './use-appraisals.ts';

interface AdviceProps extends Opened {
  reviews: Reviews;
  onAdd: (stones: readonly Point[]) => void;
}

/** What the bot makes of the position on show. */
export function Advice({ reviews, study, path, onAdd }: AdviceProps): JSX.Element {
  const { known, status } = useAppraisals(reviews, study, path, path.length);
  const [appraisal] = known;
  const win = appraisal?.win;

  function words(): string {
    if (!appraisal)
      return t(status === 'failed' ? 'The review could not run. Reload the page to try again.' : 'Thinking…');
    const { isLost, best, chance } = appraisal;
    if (win || isLost)
      return t('{colour} wins by force.', {
        colour: t(COLOUR_NAMES[colourOfMove(path.length + Number(isLost))]),
      });
    // Only a proof is certain.
    const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
    return best
      ? t('Estimate: {percent}% for Black. The bot would play {point}.', {
          percent,
          point: pointName(study.size, best),
        })
      : t('The bot finds no defence.');
  }

  return (
    <div class="gomoku-advice">
      <p role="status">{words()}</p>
      {win && (
        <button type="button" class="button" onClick={() => onAdd(win)}>
          {t('Add the win as a line')}
        </button>
      )}
    </div>
  );
}
