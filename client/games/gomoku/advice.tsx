import type { JSX } from 'preact';
import { colourOfMove, type Point } from '../../../shared/games/gomoku/board.ts';
import { pointName } from '../../../shared/games/gomoku/notation/names.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { COLOUR_NAMES } from './messages.ts';
import type { Reviews } from './reviews.ts';
import type { Opened } from './study-address.ts';
import { ANALYSIS, REVIEW } from './study-messages.ts';
import { useAppraisals } from './use-appraisals.ts';

interface AdviceProps extends Opened {
  reviews: Reviews;
  onAdd: (stones: readonly Point[]) => void;
}

/** What the bot makes of the position on show. */
export function Advice({ reviews, study, path, onAdd }: AdviceProps): JSX.Element {
  const t = useText();
  const { known, status } = useAppraisals(reviews, study, path, path.length);
  const [appraisal] = known;
  const win = appraisal?.win;

  function words(): string {
    if (!appraisal) return t(status === 'failed' ? REVIEW.failed : ANALYSIS.thinking);
    const { isLost, best, chance } = appraisal;
    if (win || isLost) return t(ANALYSIS.forced, t(COLOUR_NAMES[colourOfMove(path.length + Number(isLost))]));
    // Only a proof is certain.
    const percent = Math.max(1, Math.min(99, Math.round(100 * chance)));
    return best ? t(ANALYSIS.estimate, percent, pointName(study.size, best)) : t(ANALYSIS.noDefence);
  }

  return (
    <div class="gomoku-advice">
      <p role="status">{words()}</p>
      {win && (
        <button type="button" class="button" onClick={() => onAdd(win)}>
          {t(ANALYSIS.addWin)}
        </button>
      )}
    </div>
  );
}
