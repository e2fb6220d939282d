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
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let offset = 0;
  let blocks = 0;

  function nextWord(): number {
    if (offset === block.byteLength) {
      block = new DataView(sha256(utf8ToBytes(`${blocks++}:${seed}`)).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  }

  return (bound) => {
    if (!(bound >= 1)) throw new RangeError('There is nothing to draw from.');
    // Words past the last whole multiple of the bound would favour small results.
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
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
