import type { Random } from '../../random.ts';
import { candidates } from './candidates.ts';
import type { CodeSet } from './code-set.ts';
import { randomCode } from './code.ts';
import { countCodes, type Options } from './options.ts';
import { ROUNDING, Splitter, type PartCost } from './splitter.ts';

// Together these bound a search at 2.4 million scores. Slippery secrets are few, and are not sampled.
const SECRETS_SAMPLED = 400;
const CANDIDATES_TRIED = 1000;
export const MOST_CODES_TRIED_IN_FULL = 5040;
const RANDOM_CODES_TRIED = 1000;

export interface GreedySearch {
  options: Options;
  possible: CodeSet;
  /** Only guesses that can win are tried, as on the last try. */
  mustFit: boolean;
  partCost: PartCost;
  random: Random;
  isOutOfTime?: () => boolean;
}

/** Candidates come first: they win ties, and a search that is cut short still ends on one. */
function* guessesToTry({ options, possible, mustFit, random }: GreedySearch): Generator<string> {
  yield* possible.sample(CANDIDATES_TRIED, random).toArray();
  if (mustFit) return;
  if (countCodes(options) <= MOST_CODES_TRIED_IN_FULL) yield* candidates(options, []);
  else for (let tried = 0; tried < RANDOM_CODES_TRIED; tried++) yield randomCode(options, random);
}

/** Looks one guess ahead, at a bounded number of guesses. */
export function greedyGuess(search: GreedySearch): string {
  const { options, possible, partCost, random, isOutOfTime } = search;
  const secrets = Splitter.of(options, possible, SECRETS_SAMPLED, random);
  const perfectCost = (options.slippery ? secrets.size : secrets.size - 1) * partCost(1);
  let best = possible.at(random(possible.size));
  let bestCost = secrets.cost(best, partCost);
  for (const guess of guessesToTry(search)) {
    if (bestCost <= perfectCost + ROUNDING || isOutOfTime?.()) break;
    const cost = secrets.cost(guess, partCost);
    if (cost < bestCost - ROUNDING) [best, bestCost] = [guess, cost];
  }
  return best;
}
