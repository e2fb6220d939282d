import fc from 'fast-check';

const { FUZZ_SEED = 20, FUZZ_TIMES = 1 } = process.env;

/** The same few cases on every run. `FUZZ_SEED=7 FUZZ_TIMES=50` tries others, and fifty times as many. */
export const runs = (count: number) => ({ seed: Number(FUZZ_SEED), numRuns: count * Number(FUZZ_TIMES) });

export const TEXTS = [
  '',
  ' ',
  '\u0000',
  '\ud800',
  '\n',
  '__proto__',
  'constructor',
  '../..',
  '*',
  '%',
  '=1+1',
  '{name}',
  '小明',
  'x'.repeat(600),
];
export const NUMBERS = [0, 1, 2, -1, 3, 5000, 0.5, 1e-9, 2 ** 31, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 1e308];
export const JUNK = fc.oneof(
  fc.constantFrom(...TEXTS, ...NUMBERS, null, true, false, [], {}, { toString: 1 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** One of these JSON texts, parsed, with any one part of it replaced or left out. */
export function damaged(texts: string[]) {
  return fc
    .tuple(fc.constantFrom(...texts), fc.nat(9999), fc.option(JUNK, { nil: undefined }))
    .map(([text, place, junk]) => {
      let parts = 0;
      JSON.parse(text, () => parts++);
      let left = place % parts;
      return JSON.parse(text, (_, value) => (left-- === 0 ? junk : value)) ?? null;
    });
}
