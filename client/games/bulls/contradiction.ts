import { firstContradicted, score, scoreText, type Clue } from '../../../shared/games/bulls/score.ts';
import { template } from '../../kit/i18n/catalogue.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';

const CONTRADICTS = template(
  (round: number, guess: string, got: string, would: string) =>
    `Contradicts clue ${round}: ${guess} scored ${got}, but would have scored ${would} against this.`,
  (round, guess, got, would) =>
    `与第 ${round} 条线索矛盾：若这是谜底，${guess} 应得 ${would}，而不是 ${got}。`,
  (round, guess, got, would) =>
    `與第 ${round} 條線索矛盾：若這是謎底，${guess} 應得 ${would}，而不是 ${got}。`,
);

/** Why a code cannot be the secret, or `null` if it fits every clue. */
export function describeContradiction(t: Translator, code: string, clues: readonly Clue[]): string | null {
  const index = firstContradicted(code, clues) ?? -1;
  const clue = clues[index];
  return clue
    ? t(CONTRADICTS, index + 1, clue.guess, scoreText(clue), scoreText(score(code, clue.guess)))
    : null;
}
