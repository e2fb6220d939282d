import type { Mistake } from '../../../shared/games/bulls/report.ts';
import { scoreText } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';

/** The route serves any game that has a reviewer, so it leaves the detail untyped. */
const isMistake = (detail: unknown): detail is Mistake =>
  typeof detail === 'object' && detail !== null && 'would' in detail;

export function mistakeText(detail: unknown): string {
  if (!isMistake(detail)) return '';
  const { guess, clue, would } = detail;
  return t(
    'Guessed {guess}, but {earlier} had scored {score}. If the secret were {guess}, then {earlier} would have scored {would}.',
    { guess, earlier: clue.guess, score: scoreText(clue), would: scoreText(would) },
  );
}
