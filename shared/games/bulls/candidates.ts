import { CodeSet, countCodes } from './code-set.ts';
import type { Options } from './options.ts';
import type { Clue } from './score.ts';

/** Every secret that the options and the clues allow, in rising order. */
export function candidates(options: Options, clues: readonly Clue[]): string[] {
  return CodeSet.of(options, clues).toArray();
}

export function countCandidates(options: Options, clues: readonly Clue[]): number {
  return clues.length === 0 ? countCodes(options) : CodeSet.of(options, clues).size;
}
