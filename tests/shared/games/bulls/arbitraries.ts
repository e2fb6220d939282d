import fc from 'fast-check';
import { optionsFault } from '../../../../shared/games/bulls/options.ts';

const playable = (slippery) =>
  fc
    .record({
      length: fc.integer({ min: 2, max: 6 }),
      tries: fc.integer({ min: 1, max: 20 }),
      repeats: fc.boolean(),
      leadingZero: fc.boolean(),
      symbols: fc.oneof(fc.constant(10), fc.integer({ min: 2, max: 9 })),
      slippery: fc.constant(slippery),
    })
    .filter((options) => optionsFault(options) === null);

export const anyOptions = playable(false);
export const anySlipperyOptions = playable(true);

export function codeFor({ length, repeats, leadingZero, symbols }) {
  const digits = repeats ? fc.array : fc.uniqueArray;
  return digits(fc.nat(symbols - 1), { minLength: length, maxLength: length })
    .map((code) => code.join(''))
    .filter((code) => leadingZero || code[0] !== '0');
}
