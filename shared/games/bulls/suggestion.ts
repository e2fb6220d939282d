import { seededRandom } from '../../random.ts';
import type { CodeSet } from './code-set.ts';
import { greedyGuess } from './greedy.ts';
import type { Options } from './options.ts';
import { secretsLeft } from './splitter.ts';

/**
 * The guess that the coach gives before a try, and the only one that the analysis may offer for it afterwards.
 * It fits every clue, so neither warns against its own advice.
 */
export function suggestedGuess(options: Options, possible: CodeSet, clueCount: number): string {
  const random = seededRandom(`coach ${clueCount}`);
  return greedyGuess({ options, possible, mustFit: true, partCost: secretsLeft, random });
}
