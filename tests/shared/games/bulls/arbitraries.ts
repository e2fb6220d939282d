import fc from 'fast-check';

export const anyOptions = fc.record({
  length: fc.integer({ min: 2, max: 6 }),
  tries: fc.integer({ min: 1, max: 20 }),
  repeats: fc.boolean(),
  leadingZero: fc.boolean(),
});

export function codeFor({ length, repeats, leadingZero }) {
  const digits = repeats ? fc.array : fc.uniqueArray;
  return digits(fc.nat(9), { minLength: length, maxLength: length })
    .map((code) => code.join(''))
    .filter((code) => leadingZero || code[0] !== '0');
}
