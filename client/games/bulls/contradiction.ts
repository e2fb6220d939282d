import { firstContradicted, score, scoreText, type Clue } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';

/** Why a code cannot be the secret, or `null` if it fits every clue. */
export function describeContradiction(code: string, clues: readonly Clue[]): string | null {
  const index = firstContradicted(code, clues) ?? -1;
  const clue = clues[index];
  return clue
    ? t('Contradicts clue {round}: {guess} scored {got}, but would have scored {would} against this.', {
        round: index + 1,
        guess: clue.guess,
        got: scoreText(clue),
        would: scoreText(score(code, clue.guess)),
      })
    : null;
}
