import { pick, type Random } from '../../random.ts';
import type { CodeSet } from './code-set.ts';
import { pack, SCORE_KEYS, scoreKey, scoreOfKey, type Clue } from './score.ts';

/**
 * The scores that a slippery secret may give, as keys: those that leave at least half as many secrets as the one
 * that leaves most. `parts` counts the secrets by key. The win is never among them, so with no other there are none.
 */
export function dodgingKeys(parts: Int32Array, length: number): number[] {
  const win = scoreKey({ a: length, b: 0 });
  let largest = 1;
  for (let key = 0; key < win; key++) largest = Math.max(largest, parts[key] ?? 0);
  const keys: number[] = [];
  for (let key = 0; key < win; key++) if (2 * (parts[key] ?? 0) >= largest) keys.push(key);
  return keys;
}

/** Every clue that a slippery secret may give for a guess, each as likely as the others. */
export function dodges(possible: CodeSet, guess: string): Clue[] {
  const packed = pack(guess);
  const parts = new Int32Array(SCORE_KEYS);
  for (let index = 0; index < possible.size; index++) {
    const key = possible.scoreAt(index, packed);
    parts[key] = (parts[key] ?? 0) + 1;
  }
  const keys = dodgingKeys(parts, guess.length);
  return keys.length > 0
    ? keys.map((key) => ({ guess, ...scoreOfKey(key) }))
    : [{ guess, a: guess.length, b: 0 }];
}

/** Where a slippery secret goes when it is guessed at: to one of the possible secrets, which gives a dodging score. */
export function slipAway(possible: CodeSet, guess: string, random: Random): string {
  const left = possible.fitting(pick(dodges(possible, guess), random));
  return left.at(random(left.size));
}
