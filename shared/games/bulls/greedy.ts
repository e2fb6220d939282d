import { pick, type Random } from '../../random.ts';
import { candidates, countCandidates } from './candidates.ts';
import { randomCode } from './code.ts';
import type { Options } from './options.ts';
import { pack, scorePacked, type PackedCode } from './score.ts';

// Together these bound a search at 2.4 million scores, whatever the options.
const SECRETS_SAMPLED = 400;
const CANDIDATES_TRIED = 1000;
const MOST_CODES_TRIED_IN_FULL = 5040;
const RANDOM_CODES_TRIED = 1000;

/** What it costs to be left with this many secrets, summed over those secrets. */
export type PartCost = (size: number) => number;

export interface GreedySearch {
  options: Options;
  possible: readonly string[];
  /** On the last try, only a guess that can win is worth making. */
  lastTry: boolean;
  partCost: PartCost;
  random: Random;
  isOutOfTime?: () => boolean;
}

/** A guess splits the secrets by their scores. The secret that it solves costs nothing more. */
export function splitCost(secrets: readonly PackedCode[], code: string, partCost: PartCost): number {
  const guess = pack(code);
  const side = guess.length + 1;
  const sizes = new Array<number>(side * side).fill(0);
  for (const secret of secrets) {
    const { a, b } = scorePacked(secret, guess);
    if (a < guess.length) sizes[a * side + b] = (sizes[a * side + b] ?? 0) + 1;
  }
  return sizes.reduce((cost, size) => (size > 0 ? cost + partCost(size) : cost), 0);
}

export function sample(codes: readonly string[], limit: number, random: Random): readonly string[] {
  if (codes.length <= limit) return codes;
  // One code from each equal stretch: none comes twice, and every first digit gets its share.
  const edge = (stretch: number): number => Math.floor((stretch * codes.length) / limit);
  return Array.from({ length: limit }, (_, stretch) =>
    pick(codes.slice(edge(stretch), edge(stretch + 1)), random),
  );
}

/** Candidates come first: they win ties, and a search that is cut short still ends on one. */
function* guessesToTry({ options, possible, lastTry, random }: GreedySearch): Generator<string> {
  yield* sample(possible, CANDIDATES_TRIED, random);
  if (lastTry) return;
  if (countCandidates(options, []) <= MOST_CODES_TRIED_IN_FULL) yield* candidates(options, []);
  else for (let tried = 0; tried < RANDOM_CODES_TRIED; tried++) yield randomCode(options, random);
}

/** Looks one guess ahead, at a bounded number of guesses. */
export function greedyGuess(search: GreedySearch): string {
  const { possible, partCost, random, isOutOfTime } = search;
  const secrets = sample(possible, SECRETS_SAMPLED, random).map(pack);
  const perfectCost = (secrets.length - 1) * partCost(1);
  let best = pick(possible, random);
  let bestCost = splitCost(secrets, best, partCost);
  for (const guess of guessesToTry(search)) {
    if (bestCost <= perfectCost || isOutOfTime?.()) break;
    const cost = splitCost(secrets, guess, partCost);
    if (cost < bestCost) [best, bestCost] = [guess, cost];
  }
  return best;
}
