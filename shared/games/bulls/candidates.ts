import { CodeSet } from './code-set.ts';
import { countCodes, PLAIN, type Options } from './options.ts';
import type { Clue } from './score.ts';

/** A program may leave out the options that have a default. */
export type GivenOptions = Omit<Options, keyof typeof PLAIN> & Partial<Options>;

/** Every secret that the options and the clues allow, in rising order. */
export function candidates(options: GivenOptions, clues: readonly Clue[]): string[] {
  return CodeSet.of({ ...PLAIN, ...options }, clues).toArray();
}

export function countCandidates(options: Options, clues: readonly Clue[]): number {
  return clues.length === 0 ? countCodes(options) : CodeSet.of(options, clues).size;
}
