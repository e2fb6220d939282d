import { SECRETS_LISTED } from './analysis.ts';
import { CodeSet } from './code-set.ts';
import { deduce, type Deduction } from './deductions.ts';
import type { Options } from './options.ts';
import type { Clue } from './score.ts';
import { suggestedGuess } from './suggestion.ts';

/** All of it follows from the player's own clues. */
export interface Advice {
  /** How many secrets remain, and which if they are few. */
  count: number;
  secrets: string[] | null;
  deductions: Deduction[];
  guess: string;
}

export function advise(options: Options, clues: readonly Clue[]): Advice {
  const possible = CodeSet.of(options, clues);
  return {
    count: possible.size,
    secrets: possible.size <= SECRETS_LISTED ? possible.toArray() : null,
    deductions: deduce(options, clues),
    guess: suggestedGuess(options, possible, clues.length),
  };
}
