import { seededRandom } from '../../random.ts';
import type { Analyst } from '../extras.ts';
import { CodeSet } from './code-set.ts';
import type { Options } from './options.ts';
import { parOf, triesNeeded } from './par.ts';
import { isProvedBetter, MOST_SECRETS_PROVED } from './proof.ts';
import type { View } from './rules.ts';
import { firstContradicted, solves, type Clue } from './score.ts';
import { guessesNeededIn, secretsLeft, Splitter } from './splitter.ts';
import { suggestedGuess } from './suggestion.ts';

/** A guess that cannot be the secret is a `probe` if it finds out about as much as one that can, and else a `mistake`. */
export type GuessKind = 'solution' | 'good' | 'weak' | 'probe' | 'mistake';

export interface AnalysedGuess extends Clue {
  /** How many secrets the clues allowed before this guess, and after it. */
  before: number;
  after: number;
  /** The index of the first earlier guess whose score had already ruled this one out. */
  contradicts: number | null;
  /** The guess itself, unless the coach's is clearly better. */
  best: string;
  /** How many secrets are left on average after the guess, and after `best`. A solved secret leaves none. */
  expected: number;
  bestExpected: number;
  kind: GuessKind;
  /** The secrets that were left after it, if they are few. */
  left: string[] | null;
  /** The tries that it gave away on average, as a negative number, beside `best`. */
  skill: number;
}

/** A seat's result in tries: `tries` is `par` − `skill` − `luck`. */
export interface SeatTotals {
  par: number;
  /** Those used, and if the secret was not found, those that good play would still have needed. */
  tries: number;
  skill: number;
  luck: number;
}

export interface Analysis {
  seats: AnalysedGuess[][];
  /** Left out for an aborted match. */
  totals?: SeatTotals[];
}

/** Few enough to read at a glance. */
export const SECRETS_LISTED = 12;

/** A guess that leaves a tenth fewer secrets is worth pointing out. Less would be pedantry. */
export const CLEARLY_FEWER = 0.9;
/**
 * Looking one guess ahead can misjudge by nearly this many tries: guesses of the hard bot's optimal trees seem to give
 * away up to 0.17. So a smaller saving shows nothing.
 */
export const CLEAR_SAVING_TRIES = 0.2;

/** Averages over more secrets than this are taken from a sample. */
const SECRETS_MEASURED = 8000;
/** A probe is compared with so many guesses that fit every clue, on so many secrets. */
const FITTING_COMPARED = 16;
const SECRETS_COMPARED = 500;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
/** Adding 0 turns −0, which JSON cannot carry, into 0. */
const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

function analyseGuess(
  options: Options,
  earlier: readonly Clue[],
  clue: Clue,
  before: CodeSet,
  after: CodeSet,
): AnalysedGuess {
  const random = seededRandom(`analysis ${earlier.length}`);
  const measured = Splitter.of(options, before, SECRETS_MEASURED, random);
  const expectedAfter = (guess: string): number =>
    (measured.cost(guess, secretsLeft) * before.size) / measured.size ** 2;
  const triesForPart = (size: number): number =>
    (guessesNeededIn(options)((size * before.size) / measured.size) * measured.size) / before.size;
  const triesAfter = (guess: string): number => measured.cost(guess, triesForPart) / measured.size;
  /** Of the secrets, two tries find the guess itself, and one for each other score that it can get. A slippery one must be left alone. */
  const foundInTwo = (guess: string): number =>
    options.slippery
      ? measured.cost(guess, (size) => Number(size === 1))
      : measured.cost(guess, () => 1) + Number(firstContradicted(guess, earlier) === null);
  const contradicts = firstContradicted(clue.guess, earlier);
  const triesLeft = options.tries - earlier.length;
  const lastTry = triesLeft === 1;

  const allAlike = earlier.length === 0 && !options.repeats;
  const suggested = solves(clue) || allAlike ? clue.guess : suggestedGuess(options, before, earlier.length);
  const expected = expectedAfter(clue.guess);
  const savedTries = triesAfter(clue.guess) - triesAfter(suggested);
  // A guess that finds out nothing needs no proof.
  const isOutdone = (): boolean =>
    expected === before.size || isProvedBetter(options, before, suggested, clue.guess);
  // On the last try, all guesses that can win are equally good. None can while a slippery secret has room.
  const isBetter = lastTry
    ? contradicts !== null && (!options.slippery || before.size === 1)
    : expectedAfter(suggested) < expected * CLEARLY_FEWER &&
      savedTries >= CLEAR_SAVING_TRIES &&
      (triesLeft > 2 || foundInTwo(suggested) >= foundInTwo(clue.guess)) &&
      (before.size > MOST_SECRETS_PROVED || isOutdone());
  const best = isBetter ? suggested : clue.guess;

  function kind(): GuessKind {
    if (solves(clue)) return 'solution';
    if (contradicts === null) return isBetter ? 'weak' : 'good';
    if (!isBetter) return 'probe';
    if (lastTry) return 'mistake';
    const fitting = before.sample(FITTING_COMPARED, random).toArray();
    const secrets = Splitter.of(options, before, SECRETS_COMPARED, random);
    const usualCost = sum(fitting.map((guess) => secrets.cost(guess, secretsLeft))) / fitting.length;
    return secrets.cost(clue.guess, secretsLeft) <= usualCost ? 'probe' : 'mistake';
  }

  return {
    ...clue,
    before: before.size,
    after: after.size,
    contradicts,
    best,
    expected: rounded(expected),
    bestExpected: rounded(expectedAfter(best)),
    kind: kind(),
    left: after.size <= SECRETS_LISTED ? after.toArray() : null,
    skill: isBetter ? rounded(Math.min(0, -savedTries)) : 0,
  };
}

function analyseSeat(options: Options, clues: readonly Clue[], allCodes: CodeSet): AnalysedGuess[] {
  let possible = allCodes;
  return clues.map((clue, index) => {
    const before = possible;
    possible = before.fitting(clue);
    return analyseGuess(options, clues.slice(0, index), clue, before, possible);
  });
}

/** Luck is whatever the choice of guesses does not explain. */
function totalsOf(options: Options, par: number, rows: readonly AnalysedGuess[]): SeatTotals {
  const last = rows.at(-1);
  const tries = last
    ? rounded(rows.length + (solves(last) ? 0 : triesNeeded(options, par, last.after)))
    : par;
  const skill = rounded(sum(rows.map((row) => row.skill)));
  return { par, tries, skill, luck: rounded(par - tries - skill) };
}

export const analyst = {
  analyse(options: Options, view: View): Analysis {
    const allCodes = CodeSet.of(options);
    const seats = view.guesses.map((clues) => analyseSeat(options, clues, allCodes));
    const par = rounded(parOf(options));
    return { seats, totals: seats.map((rows) => totalsOf(options, par, rows)) };
  },
} satisfies Analyst<Options, View>;
