import type { JSX } from 'preact';
import { PLAIN } from '../../../shared/games/bulls/options.ts';
import type { Mistake } from '../../../shared/games/bulls/report.ts';
import { scoreText } from '../../../shared/games/bulls/score.ts';
import { t } from '../../kit/i18n/text.ts';
import { inSentence } from './pegs.ts';
import { Sentence } from './symbol.tsx';

/** The route serves any game that has a reviewer, so it leaves the detail untyped. */
const isMistake = (detail: unknown): detail is Mistake =>
  typeof detail === 'object' && detail !== null && 'would' in detail;

/** A tournament keeps its options as they were sent, and an older one has no `symbols`. */
const symbolsIn = (options: unknown): number =>
  typeof options === 'object' && options !== null && 'symbols' in options
    ? Number(options.symbols)
    : PLAIN.symbols;

export function mistakeText(detail: unknown, options: unknown): JSX.Element | null {
  if (!isMistake(detail)) return null;
  const { guess, clue, would } = detail;
  const symbols = symbolsIn(options);
  const text = t(
    'Guessed {guess}, but {earlier} had scored {score}. If the secret were {guess}, then {earlier} would have scored {would}.',
    {
      guess: inSentence(guess, symbols),
      earlier: inSentence(clue.guess, symbols),
      score: scoreText(clue),
      would: scoreText(would),
    },
  );
  return <Sentence text={text} />;
}
