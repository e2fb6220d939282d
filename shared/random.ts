import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

/** Gives a whole number from 0 up to, but not including, `bound`. Each is equally likely. */
export type Random = (bound: number) => number;

const WORD_RANGE = 2 ** 32;

/**
 * SHA-256 in counter mode: the same seed gives the same numbers everywhere, and the numbers seen so far
 * say nothing about the next. Stored matches depend on this sequence, so it must never change.
 */
export function seededRandom(seed: string): Random {
  const suffix = utf8ToBytes(`:${seed}`);
  let message = suffix;
  let block: Uint8Array = new Uint8Array(0);
  let offset = 0;
  let blocks = 0;

  /** The hash of `${count}:${seed}`. The seed is encoded once, since that costs more than the hash. */
  function blockAt(count: string): Uint8Array {
    if (message.length !== count.length + suffix.length) {
      message = new Uint8Array(count.length + suffix.length);
      message.set(suffix, count.length);
    }
    for (let index = 0; index < count.length; index++) message[index] = count.charCodeAt(index);
    return sha256(message);
  }

  function nextWord(): number {
    if (offset === block.length) {
      block = blockAt(String(blocks++));
      offset = 0;
    }
    let word = 0;
    for (const end = offset + 4; offset < end; offset++) word = (word << 8) | (block[offset] ?? 0);
    return word >>> 0;
  }

  return (bound) => {
    if (!(bound >= 1)) throw new RangeError('There is nothing to draw from.');
    // Words past the last whole multiple of the bound would favour small results. The first test spares a division.
    let word = nextWord();
    while (word >= WORD_RANGE - bound && word >= WORD_RANGE - (WORD_RANGE % bound)) word = nextWord();
    // The same as `word % bound`, which is several times slower for a word above 2³¹.
    return word - Math.floor(word / bound) * bound;
  };
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}
