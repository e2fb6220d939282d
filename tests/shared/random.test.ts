import { createHash } from 'node:crypto';
import { seededRandom } from '../../shared/random.ts';

test.each([10, 5040, 2 ** 31 + 1, 2 ** 32])(
  'numbers under %i are those that stored matches were drawn from',
  (bound) => {
    const hashes = Array.from({ length: 120 }, (_, block) =>
      createHash('sha256').update(`${block}:种子`).digest(),
    );
    const expected = hashes
      .flatMap((hash) => Array.from({ length: 8 }, (_, word) => hash.readUInt32BE(4 * word)))
      .filter((word) => word < 2 ** 32 - (2 ** 32 % bound))
      .map((word) => word % bound);
    const random = seededRandom('种子');
    expect(expected.map(() => random(bound))).toEqual(expected);
  },
);
