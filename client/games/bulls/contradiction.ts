import { firstContradicted, score, scoreText, type Clue } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';
import { inSentence } from './pegs.ts';

/** Why a code cannot be the secret, or `null` if it fits every clue. It is for `Sentence`. */
export function describeContradiction(code: string, clues: readonly Clue[], symbols: number): string | null {
  const index = firstContradicted(code, clues) ?? -1;
  const clue = clues[index];
  return clue
    ? t('Contradicts clue {round}: {guess} scored {got}, but would have scored {would} against this.', {
        round: index + 1,
        guess: inSentence(clue.guess, symbols),
        got: scoreText(clue),
        would: scoreText(score(code, clue.guess)),
      })
    : null;
}
