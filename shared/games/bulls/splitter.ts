import type { Random } from '../../random.ts';
import type { CodeSet } from './code-set.ts';
import type { Options } from './options.ts';
import { SCORE_KEYS, scoreKey } from './score.ts';
import { dodgingKeys } from './slippery.ts';

/** What it costs to be left with this many secrets, summed over those secrets. */
export type PartCost = (size: number) => number;

/** Costs that differ by less than this are equal. */
export const ROUNDING = 1e-6;

export const secretsLeft: PartCost = (size) => size * size;

/** The total guesses that so many secrets need, roughly: a fit to sets that were solved in full. */
export const guessesNeeded: PartCost = (size) => size * (1 + 0.48 * Math.log(size)) + 0.7 * (1 - 1 / size);

/** The same against a slippery secret, which is found only once it is the last. */
const guessesToCorner: PartCost = (size) => (size === 1 ? 1 : size * (1.62 + 0.53 * Math.log(size)));

export const guessesNeededIn = ({ slippery }: Options): PartCost =>
  slippery ? guessesToCorner : guessesNeeded;

const ZERO = '0'.charCodeAt(0);

function count(parts: Int32Array, key: number): void {
  parts[key] = (parts[key] ?? 0) + 1;
}

/**
 * Scores many guesses against the same secrets. A row has a byte for each secret, which is what one digit of a guess
 * adds to its `scoreKey`. A guess's scores are the sum of its digits' rows, so one addition scores four secrets.
 */
export class Splitter {
  readonly size: number;
  /** Made when first needed. */
  private readonly rows = new Array<Int32Array | undefined>(6 * 6 * 10).fill(undefined);
  /** Stands for the places that a shorter code lacks. */
  private readonly emptyRow: Int32Array;
  private readonly parts = new Int32Array(SCORE_KEYS);

  constructor(
    private readonly secrets: CodeSet,
    private readonly slippery = false,
  ) {
    this.size = secrets.size;
    this.emptyRow = new Int32Array(Math.ceil(secrets.size / 4));
  }

  /** Judges by a sample of the secrets, unless they are slippery: those turn on the exact sizes of the parts. */
  static of({ slippery }: Options, secrets: CodeSet, limit: number, random: Random): Splitter {
    return new Splitter(slippery ? secrets : secrets.sample(limit, random), slippery);
  }

  /** A guess splits the secrets into parts by their scores. The secret that it solves costs nothing more. */
  cost(guess: string, partCost: PartCost): number {
    const parts = this.split(guess);
    if (this.slippery) return this.slipperyCost(parts, partCost);
    const solved = scoreKey({ a: guess.length, b: 0 });
    let cost = 0;
    for (let key = 0; key < solved; key++) {
      const part = parts[key] ?? 0;
      if (part > 0) cost += partCost(part);
    }
    return cost;
  }

  /** Every secret ends up, in effect, in one of the parts that it may dodge to, and each of those is as likely. */
  private slipperyCost(parts: Int32Array, partCost: PartCost): number {
    const sizes = dodgingKeys(parts, this.secrets.length).map((key) => parts[key] ?? 0);
    return sizes.reduce((cost, size) => cost + (this.size * partCost(size)) / (size * sizes.length), 0);
  }

  /** How many of the secrets give the guess each score, by `scoreKey`. */
  private split(guess: string): Int32Array {
    const { parts } = this;
    const first = this.rowOf(guess, 0);
    const second = this.rowOf(guess, 1);
    const third = this.rowOf(guess, 2);
    const fourth = this.rowOf(guess, 3);
    const fifth = this.rowOf(guess, 4);
    const sixth = this.rowOf(guess, 5);
    parts.fill(0);
    for (let word = 0; word < first.length; word++) {
      const start = (first[word] ?? 0) + (second[word] ?? 0) + (third[word] ?? 0);
      const keys = start + (fourth[word] ?? 0) + (fifth[word] ?? 0) + (sixth[word] ?? 0);
      count(parts, keys & 255);
      count(parts, (keys >> 8) & 255);
      count(parts, (keys >> 16) & 255);
      count(parts, keys >> 24);
    }
    // The bytes that pad the last word score nothing.
    parts[0] = (parts[0] ?? 0) - (4 * first.length - this.size);
    return parts;
  }

  private rowOf(guess: string, place: number): Int32Array {
    if (place >= guess.length) return this.emptyRow;
    const character = guess.charCodeAt(place);
    let earlier = 0;
    for (let before = 0; before < place; before++) if (guess.charCodeAt(before) === character) earlier++;
    const digit = character - ZERO;
    return (this.rows[10 * (6 * earlier + place) + digit] ??= this.makeRow(digit, place, earlier));
  }

  /** `earlier` is how often the guess has had the digit already, since each digit of a secret is matched once. */
  private makeRow(digit: number, place: number, earlier: number): Int32Array {
    const { secrets } = this;
    const row = new Uint8Array(this.emptyRow.byteLength);
    const bToA = scoreKey({ a: 1, b: -1 });
    for (let index = 0; index < this.size; index++)
      row[index] =
        Number(secrets.hasMoreThan(index, digit, earlier)) +
        bToA * Number(secrets.digitAt(index, place) === digit);
    return new Int32Array(row.buffer);
  }
}
