import { candidates } from './candidates.ts';
import { countCodes, type CodeSet } from './code-set.ts';
import { MOST_CODES_TRIED_IN_FULL } from './greedy.ts';
import type { Options } from './options.ts';
import { score, scoreKey } from './score.ts';
import { guessesNeeded, Splitter, type PartCost } from './splitter.ts';

/** Up to so many secrets, a proof takes a few milliseconds. */
export const MOST_SECRETS_PROVED = 16;

/** At the very best, one secret is found at once and each of the others next. */
const fewestConceivable: PartCost = (size) => 2 * size - 1;

/** The guesses that the secrets need in all, if `guess` comes first and each part that it leaves needs `cost`. */
function guessesWith(secrets: CodeSet, guess: string, cost: (part: CodeSet) => number): number {
  const scores = secrets.toArray().flatMap((secret) => (secret === guess ? [] : [score(secret, guess)]));
  const different = new Map(scores.map((each) => [scoreKey(each), each]));
  return [...different.values()].reduce(
    (total, each) => total + cost(secrets.fitting({ guess, ...each })),
    secrets.size,
  );
}

/** What one way of playing needs: always the possible secret that splits the rest most finely. */
function achievable(secrets: CodeSet): number {
  if (secrets.size <= 2) return fewestConceivable(secrets.size);
  const splitter = new Splitter(secrets);
  const cost = (guess: string): number => splitter.cost(guess, guessesNeeded);
  const finest = secrets.toArray().reduce((best, guess) => (cost(guess) < cost(best) ? guess : best));
  return guessesWith(secrets, finest, achievable);
}

/** No play needs fewer. */
function unavoidable(options: Options, secrets: CodeSet): number {
  const splitter = new Splitter(secrets);
  const leastAfter = (guesses: readonly string[]): number =>
    Math.min(...guesses.map((guess) => splitter.cost(guess, fewestConceivable)));
  const byFitting = leastAfter(secrets.toArray());
  // A guess that cannot win leaves every secret one more to make, at least.
  const isSettled = byFitting <= secrets.size || countCodes(options) > MOST_CODES_TRIED_IN_FULL;
  return secrets.size + (isSettled ? Math.min(byFitting, secrets.size) : leastAfter(candidates(options, [])));
}

/** Whether `better` is sure to need fewer tries on average than `guess`, however well that is followed up. */
export function isProvedBetter(options: Options, secrets: CodeSet, better: string, guess: string): boolean {
  return (
    guessesWith(secrets, better, achievable) <
    guessesWith(secrets, guess, (part) => unavoidable(options, part))
  );
}
