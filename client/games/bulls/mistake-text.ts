import type { Mistake } from '../../../shared/games/bulls/report.ts';
import { scoreText } from '../../../shared/games/bulls/score.ts';
import { template } from '../../kit/i18n/catalogue.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';

const MESSAGES = {
  why: template(
    (guess: string, earlier: string, score: string, would: string) =>
      `Guessed ${guess}, but ${earlier} had scored ${score}. If the secret were ${guess}, then ${earlier} would have scored ${would}.`,
    (guess, earlier, score, would) =>
      `猜了 ${guess}，但之前 ${earlier} 的结果是 ${score}。如果答案是 ${guess}，${earlier} 的结果应该是 ${would}。`,
    (guess, earlier, score, would) =>
      `猜了 ${guess}，但之前 ${earlier} 的結果是 ${score}。如果答案是 ${guess}，${earlier} 的結果應該是 ${would}。`,
  ),
};

/** The route serves any game that has a reviewer, so it leaves the detail untyped. */
const isMistake = (detail: unknown): detail is Mistake =>
  typeof detail === 'object' && detail !== null && 'would' in detail;

export function mistakeText(t: Translator, detail: unknown): string {
  if (!isMistake(detail)) return '';
  const { guess, clue, would } = detail;
  return t(MESSAGES.why, guess, clue.guess, scoreText(clue), scoreText(would));
}
