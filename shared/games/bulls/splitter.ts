import type { CodeSet } from './code-set.ts';
import { SCORE_KEYS, scoreKey } from './score.ts';

/** What it costs to be left with this many secrets, summed over those secrets. */
export type PartCost = (size: number) => number;

const ZERO = '0'.charCodeAt(0);
/** A digit that the secret has adds a B to the score's key. In its place, it adds this too, which makes that an A. */
const B_TO_A = scoreKey({ a: 1, b: -1 });

function addRows(sums: Int32Array, one: Int32Array, oneStart: number, other: Int32Array, otherStart: number): void {
  for (let word = 0; word < sums.length; word++)
    sums[word] = (sums[word] ?? 0) + (one[oneStart + word] ?? 0) + (other[otherStart + word] ?? 0);
}

function count(parts: Int32Array, key: number): void {
  parts[key] = (parts[key] ?? 0) + 1;
}

/**
 * Scores many guesses against the same secrets. Each table has rows of a byte for each secret, and a guess's scores
 * are the sum of the rows that its digits pick, so one addition scores four secrets.
 */
export class Splitter {
  readonly size: number;
  /** A row for each place and digit. */
  private readonly inPlace: Int32Array;
  /** A row for each digit's first occurrence, its second, and so on. */
  private readonly occurs: Int32Array;
  private readonly sums: Int32Array;
  private readonly seen = new Uint8Array(10);
  private readonly parts = new Int32Array(SCORE_KEYS);

  constructor(secrets: CodeSet) {
    const rowBytes = 4 * Math.ceil(secrets.size / 4);
    const inPlace = new Uint8Array(secrets.length * 10 * rowBytes);
    const occurs = new Uint8Array(inPlace.length);
    for (let index = 0; index < secrets.size; index++) {
      for (let digit = 0; digit < 10; digit++) this.seen[digit] = 0;
      for (let place = 0; place < secrets.length; place++) {
        const digit = secrets.digitAt(index, place);
        inPlace[(10 * place + digit) * rowBytes + index] = B_TO_A;
        occurs[this.nextOccurrence(digit) * rowBytes + index] = 1;
      }
    }
    this.size = secrets.size;
    this.inPlace = new Int32Array(inPlace.buffer);
    this.occurs = new Int32Array(occurs.buffer);
    this.sums = new Int32Array(rowBytes / 4);
  }

  /** A guess splits the secrets into parts by their scores. The secret that it solves costs nothing more. */
  cost(guess: string, partCost: PartCost): number {
    const parts = this.split(guess);
    const solved = scoreKey({ a: guess.length, b: 0 });
    let cost = 0;
    for (let key = 0; key < solved; key++) {
      const part = parts[key] ?? 0;
      if (part > 0) cost += partCost(part);
    }
    return cost;
  }

  /** How many of the secrets give the guess each score, by `scoreKey`. */
  private split(guess: string): Int32Array {
    const { inPlace, occurs, sums, parts } = this;
    const width = sums.length;
    this.seen.fill(0);
    sums.fill(0);
    for (let place = 0; place < guess.length; place++) {
      const digit = guess.charCodeAt(place) - ZERO;
      addRows(sums, inPlace, (10 * place + digit) * width, occurs, this.nextOccurrence(digit) * width);
    }
    parts.fill(0);
    for (let word = 0; word < width; word++) {
      const keys = sums[word] ?? 0;
      count(parts, keys & 255);
      count(parts, (keys >> 8) & 255);
      count(parts, (keys >> 16) & 255);
      count(parts, keys >> 24);
    }
    // The bytes that pad the last word score nothing.
    parts[0] = (parts[0] ?? 0) - (4 * width - this.size);
    return parts;
  }

  /** Counts a digit of the code being read, and gives the row for that occurrence of it. */
  private nextOccurrence(digit: number): number {
    const earlier = this.seen[digit] ?? 0;
    this.seen[digit] = earlier + 1;
    return 10 * earlier + digit;
  }
}
