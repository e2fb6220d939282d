import type { Reviewer, SeatReview } from '../extras.ts';
import { cluesOf, type Action, type View } from './rules.ts';
import { fits, score, solves, type Clue, type Score } from './score.ts';

/** A guess that an earlier clue had ruled out. */
export interface Mistake {
  guess: string;
  clue: Clue;
  /** Which of the seat's guesses gave that clue, from 0. */
  clueIndex: number;
  /** What the clue would have been, were this guess the secret. */
  would: Score;
}

/** A clue that rules all its digits out, or all in, can be checked at a glance. */
const isPlain = ({ guess, a, b }: Clue): boolean => a + b === 0 || a + b === guess.length;

export const reviewer = {
  review(view, seat): SeatReview {
    const clues = cluesOf(view, seat);
    const solved = clues.some(solves);
    const mistakes = clues.flatMap(({ guess }, index) => {
      const broken = clues.slice(0, index).filter((earlier) => !fits(guess, earlier));
      const clue = broken.find(isPlain) ?? broken.at(-1);
      if (!clue) return [];
      const clueIndex = clues.indexOf(clue);
      // A class learns most from a slip that has one cause, is easy to see, and had a price. A second guess of
      // fresh digits is more often a plan than a slip.
      const merits = [index > 1, broken.length === 1, isPlain(clue) || clueIndex === index - 1, !solved];
      const weight = merits.reduce((sum, merit) => 2 * sum + Number(merit), 0);
      const detail: Mistake = { guess, clue, clueIndex, would: score(guess, clue.guess) };
      return [{ index, weight, detail }];
    });
    return { solved, tries: clues.length, mistakes };
  },

  /** A replay has a step for each guess, in the order that they were made. */
  stepOf(log, seat, index): number {
    const guesses = log.filter(({ action }) => action.type === 'guess');
    const entry = guesses.filter((each) => each.seat === seat)[index];
    return entry ? guesses.indexOf(entry) + 1 : 0;
  },
} satisfies Reviewer<View, Action>;
