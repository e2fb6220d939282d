import { seededRandom } from '../../random.ts';
import { SECRETS_LISTED } from './analysis.ts';
import { CodeSet } from './code-set.ts';
import { deduce, type Deduction } from './deductions.ts';
import { greedyGuess } from './greedy.ts';
import type { Options } from './options.ts';
import type { Clue } from './score.ts';

/** All of it follows from the player's own clues. */
export interface Advice {
  /** How many secrets remain, and which if they are few. */
  count: number;
  secrets: string[] | null;
  deductions: Deduction[];
  /** A good guess. It fits every clue, so the coach never warns against its own advice. */
  guess: string;
}

export function advise(options: Options, clues: readonly Clue[]): Advice {
  const possible = CodeSet.of(options, clues);
  const random = seededRandom(`coach ${clues.length}`);
  return {
    count: possible.size,
    secrets: possible.size <= SECRETS_LISTED ? possible.toArray() : null,
    deductions: deduce(options, clues),
    guess: greedyGuess({ options, possible, mustFit: true, partCost: (size) => size * size, random }),
  };
}
