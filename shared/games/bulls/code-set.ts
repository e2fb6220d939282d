import type { Random } from '../../random.ts';
import { countCodes, type Options } from './options.ts';
import { pack, scoreKey, scoreWords, withOneMore, type Clue, type PackedCode } from './score.ts';

/** A code takes the three numbers of a `PackedCode`: its places, its low digits and its high digits. */
const WORDS = 3;

function everyCode(options: Options): Int32Array {
  const words = new Int32Array(countCodes(options) * WORDS);
  let end = 0;
  function extend(place: number, places: number, low: number, high: number, taken: number): void {
    if (place === options.length) {
      words[end++] = places;
      words[end++] = low;
      words[end++] = high;
      return;
    }
    for (let digit = place === 0 && !options.leadingZero ? 1 : 0; digit < options.symbols; digit++) {
      if (taken & (1 << digit)) continue;
      extend(
        place + 1,
        places | ((digit + 1) << (4 * place)),
        digit < 5 ? withOneMore(low, digit) : low,
        digit < 5 ? high : withOneMore(high, digit - 5),
        options.repeats ? 0 : taken | (1 << digit),
      );
    }
  }
  extend(0, 0, 0, 0, 0);
  return words;
}

/** Codes in rising order, packed into one array: a million of them take 12 MB, and no work to collect. */
export class CodeSet {
  readonly size: number;

  private constructor(
    /** The digits in each code. */
    readonly length: number,
    private readonly words: Int32Array,
  ) {
    this.size = words.length / WORDS;
  }

  /** Every secret that the options and the clues allow. */
  static of(options: Options, clues: readonly Clue[] = []): CodeSet {
    return clues.reduce(
      (codes, clue) => codes.fitting(clue),
      new CodeSet(options.length, everyCode(options)),
    );
  }

  digitAt(index: number, place: number): number {
    return (((this.words[index * WORDS] ?? 0) >> (4 * place)) & 15) - 1;
  }

  /** Whether one of the codes has a digit more than so many times. */
  hasMoreThan(index: number, digit: number, times: number): boolean {
    const tallies = this.words[index * WORDS + (digit < 5 ? 1 : 2)] ?? 0;
    return ((tallies >> (6 * (digit % 5) + times)) & 1) === 1;
  }

  at(index: number): string {
    let code = '';
    for (let place = 0; place < this.length; place++) code += String(this.digitAt(index, place));
    return code;
  }

  toArray(): string[] {
    return Array.from({ length: this.size }, (_, index) => this.at(index));
  }

  /** The `scoreKey` that a guess gets against one of the codes. */
  scoreAt(index: number, guess: PackedCode): number {
    const { words } = this;
    const start = index * WORDS;
    return scoreWords(words[start] ?? 0, words[start + 1] ?? 0, words[start + 2] ?? 0, guess);
  }

  fitting(clue: Clue): CodeSet {
    const guess = pack(clue.guess);
    const key = scoreKey(clue);
    let index = 0;
    while (index < this.size && this.gives(index, guess, key)) index++;
    if (index === this.size) return this;

    const kept = this.words.slice();
    let size = index;
    for (; index < this.size; index++) if (this.gives(index, guess, key)) this.copy(index, kept, size++);
    return new CodeSet(this.length, kept.slice(0, size * WORDS));
  }

  /** One code from each of `limit` equal stretches: none comes twice, and every first digit gets its share. */
  sample(limit: number, random: Random): CodeSet {
    if (this.size <= limit) return this;
    const drawn = new Int32Array(limit * WORDS);
    for (let stretch = 0, start = 0; stretch < limit; stretch++) {
      const end = Math.floor(((stretch + 1) * this.size) / limit);
      this.copy(start + random(end - start), drawn, stretch);
      start = end;
    }
    return new CodeSet(this.length, drawn);
  }

  /** Only 0A0B can leave a set large round after round, and it needs no counting: the codes share no digit. */
  private gives(index: number, guess: PackedCode, key: number): boolean {
    if (key !== 0) return this.scoreAt(index, guess) === key;
    const low = (this.words[index * WORDS + 1] ?? 0) & guess.lowDigits;
    return (low | ((this.words[index * WORDS + 2] ?? 0) & guess.highDigits)) === 0;
  }

  private copy(index: number, target: Int32Array, targetIndex: number): void {
    for (let word = 0; word < WORDS; word++)
      target[targetIndex * WORDS + word] = this.words[index * WORDS + word] ?? 0;
  }
}
