import { candidates } from './candidates.ts';
import type { CodeSet } from './code-set.ts';
import { MOST_CODES_TRIED_IN_FULL } from './greedy.ts';
import { countCodes, type Options } from './options.ts';
import { score, scoreKey, solves } from './score.ts';
import { dodges } from './slippery.ts';
import { guessesNeededIn, ROUNDING, Splitter, type PartCost } from './splitter.ts';

/** Up to so many secrets, a proof takes a few milliseconds. */
export const MOST_SECRETS_PROVED = 16;

/** At the very best, one secret is found at once and each of the others next. A slippery one is never found at once. */
function fewestConceivable({ slippery }: Options): PartCost {
  return (size) => (slippery && size > 1 ? 2 * size : 2 * size - 1);
}

type Cost = (options: Options, secrets: CodeSet) => number;

/** The guesses that the secrets need in all, if `guess` comes first and each part that it leaves needs `cost`. */
function guessesWith(options: Options, secrets: CodeSet, guess: string, cost: Cost): number {
  if (options.slippery) {
    const parts = dodges(secrets, guess).flatMap((clue) => (solves(clue) ? [] : [secrets.fitting(clue)]));
    return (
      secrets.size *
      parts.reduce((tries, part) => tries + cost(options, part) / (part.size * parts.length), 1)
    );
  }
  const scores = secrets.toArray().flatMap((secret) => (secret === guess ? [] : [score(secret, guess)]));
  const different = new Map(scores.map((each) => [scoreKey(each), each]));
  return [...different.values()].reduce(
    (total, each) => total + cost(options, secrets.fitting({ guess, ...each })),
    secrets.size,
  );
}

/** What one way of playing needs: always the possible secret that splits the rest most finely. */
function achievable(options: Options, secrets: CodeSet): number {
  if (secrets.size <= 2) return fewestConceivable(options)(secrets.size);
  const splitter = new Splitter(secrets, options.slippery);
  const cost = (guess: string): number => splitter.cost(guess, guessesNeededIn(options));
  const finest = secrets.toArray().reduce((best, guess) => (cost(guess) < cost(best) ? guess : best));
  return guessesWith(options, secrets, finest, achievable);
}

/** No play needs fewer. */
function unavoidable(options: Options, secrets: CodeSet): number {
  const splitter = new Splitter(secrets, options.slippery);
  const fewest = fewestConceivable(options);
  const leastAfter = (guesses: readonly string[]): number =>
    Math.min(...guesses.map((guess) => splitter.cost(guess, fewest)));
  const byFitting = leastAfter(secrets.toArray());
  // A guess that cannot win leaves every secret one more to make, at least.
  const isSettled = byFitting <= secrets.size + ROUNDING || countCodes(options) > MOST_CODES_TRIED_IN_FULL;
  return secrets.size + (isSettled ? Math.min(byFitting, secrets.size) : leastAfter(candidates(options, [])));
}

/** Whether `better` is sure to need fewer tries on average than `guess`, however well that is followed up. */
export function isProvedBetter(options: Options, secrets: CodeSet, better: string, guess: string): boolean {
  return (
    guessesWith(options, secrets, better, achievable) + ROUNDING <
    guessesWith(options, secrets, guess, unavoidable)
  );
}
