import fc from 'fast-check';
import { CODE_ALPHABET } from '../../../shared/protocol/codes.ts';
import { findKey, formatKey, KEY_RANDOM_LENGTH } from '../../../shared/protocol/recovery-key.ts';

const character = fc.constantFrom(...CODE_ALPHABET);
const key = fc
  .string({ unit: character, minLength: KEY_RANDOM_LENGTH, maxLength: KEY_RANDOM_LENGTH })
  .map(formatKey);
const bare = (written: string) => written.toLowerCase().replaceAll('-', '');
const place = fc.nat(KEY_RANDOM_LENGTH);

test('a key has at least 100 random bits', () => {
  expect(KEY_RANDOM_LENGTH * Math.log2(CODE_ALPHABET.length)).toBeGreaterThanOrEqual(100);
});

test('a key is found in what people paste', () => {
  fc.assert(
    fc.property(key, (written) => {
      const pasted = [
        `“${written}”。`,
        `恢复密钥：${written}`,
        `Club\r\nAda\r\n\r\n${written}\r\nKeep it`,
        `my key is ${written} ok`,
      ];
      for (const text of pasted) expect(findKey(text)).toBe(bare(written));
    }),
    { seed: 1 },
  );
});

test('one wrong character, or two swapped, is never a key', () => {
  fc.assert(
    fc.property(key.map(bare), place, place, character, (right, a, b, wrong) => {
      const slips = [[...right].with(a, wrong), [...right].with(a, right[b]).with(b, right[a])].map((each) =>
        each.join(''),
      );
      for (const slip of slips) expect(findKey(slip)).toBe(slip === right ? right : null);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
