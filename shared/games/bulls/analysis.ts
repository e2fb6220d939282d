import { seededRandom } from '../../random.ts';
import type { Analyst } from '../game.ts';
import { candidates } from './candidates.ts';
import { greedyGuess, sample, splitCost } from './greedy.ts';
import type { Options } from './options.ts';
import type { View } from './rules.ts';
import { fits, pack, scorePacked, solves, type Clue } from './score.ts';

export interface AnalysedGuess extends Clue {
  /** How many secrets the clues allowed before this guess, and after it. */
  before: number;
  after: number;
  /** The index of the first earlier guess whose score had already ruled this one out. */
  contradicts: number | null;
  /** The guess itself, unless the search found a clearly better one. */
  best: string;
  /** How many secrets are left on average after the guess, and after `best`. A solved secret leaves none. */
  expected: number;
  bestExpected: number;
}

export interface Analysis {
  seats: AnalysedGuess[][];
}

/** A guess that leaves a tenth fewer secrets is worth pointing out. Less would be pedantry. */
const CLEARLY_BETTER = 0.9;

/** Averages over more secrets than this are taken from a sample. */
const SECRETS_MEASURED = 8000;

const secretsLeft = (size: number): number => size * size;

function analyseSeat(options: Options, clues: readonly Clue[], allCodes: readonly string[]): AnalysedGuess[] {
  let possible = allCodes;
  return clues.map((clue, index) => {
    const before = possible;
    const packedGuess = pack(clue.guess);
    possible = before.filter((secret) => {
      const { a, b } = scorePacked(pack(secret), packedGuess);
      return a === clue.a && b === clue.b;
    });
    const random = seededRandom(`analysis ${index}`);
    const measured = sample(before, SECRETS_MEASURED, random).map(pack);
    const expectedAfter = (guess: string): number =>
      (splitCost(measured, guess, secretsLeft) * before.length) / measured.length ** 2;
    const broken = clues.slice(0, index).findIndex((earlier) => !fits(clue.guess, earlier));
    const lastTry = index === options.tries - 1;

    const played = { guess: clue.guess, expected: expectedAfter(clue.guess) };
    let best = played;
    const allAlike = index === 0 && !options.repeats;
    if (!solves(clue) && !allAlike) {
      const guess = greedyGuess({ options, possible: before, lastTry, partCost: secretsLeft, random });
      const expected = expectedAfter(guess);
      const better = lastTry ? broken >= 0 : expected < played.expected * CLEARLY_BETTER;
      if (better) best = { guess, expected };
    }
    return {
      ...clue,
      before: before.length,
      after: possible.length,
      contradicts: broken < 0 ? null : broken,
      best: best.guess,
      expected: Math.round(played.expected * 100) / 100,
      bestExpected: Math.round(best.expected * 100) / 100,
    };
  });
}

export const analyst = {
  analyse(options: Options, view: View): Analysis {
    const allCodes = candidates(options, []);
    return { seats: view.guesses.map((clues) => analyseSeat(options, clues, allCodes)) };
  },
} satisfies Analyst<Options, View>;
