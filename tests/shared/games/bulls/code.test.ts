import fc from 'fast-check';
import { cleanCode, codeFault, randomCode } from '../../../../shared/games/bulls/code.ts';
import { PLAIN, PRESETS } from '../../../../shared/games/bulls/options.ts';
import { schemas } from '../../../../shared/games/bulls/schemas.ts';
import { seededRandom } from '../../../../shared/random.ts';

test.each([
  ['full-width digits', '１２３４', '1234'],
  ['a leading zero', '0123', '0123'],
  ['a full-width leading zero', '０1２3', '0123'],
  ['spaces of any width', ' 1\u00a02\u30003\t4\n', '1234'],
  ['commas of any script', '1,2，3、4،', '1234'],
  ['dashes of any script', '1-2–3－4−ー', '1234'],
  ['invisible characters', '\ufeff1\u200b2\u202e3\u00ad4\ufe0f', '1234'],
  ['a letter', '12a4', '12a4'],
  ['a decimal point', '12.34', '12.34'],
  ['signs that only look like digits', '①²三٤', '①²三٤'],
])('typing %s', (_, typed, code) => {
  expect(cleanCode(typed)).toBe(code);
});

test('cleaning any text keeps its digits in order, and a second cleaning changes nothing', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.nat(9).map(String), fc.string({ unit: 'grapheme' }))), (pieces) => {
      const typed = pieces.join('').replace(/[０-９]/g, '');
      const code = cleanCode(typed);
      expect(code.replace(/\D/g, '')).toBe(typed.replace(/\D/g, ''));
      expect(cleanCode(code)).toBe(code);
    }),
    { seed: 3 },
  );
});

test.each([
  ['00x0', 'not_digits'],
  ['', 'length'],
  ['0000', 'length'],
  ['001', 'repeats'],
  ['012', 'leading_zero'],
  ['120', 'already_guessed'],
  ['102', null],
])('the first fault of %j is %s', (code, fault) => {
  expect(codeFault(code, PRESETS.classic, ['120', '012', '001'])).toBe(fault);
});

test('every secret is as likely as any other', () => {
  const options = { length: 2, tries: 9, repeats: false, leadingZero: false, ...PLAIN };
  const random = seededRandom('uniform');
  const draws = new Map();
  for (let draw = 0; draw < 81 * 200; draw++) {
    const code = randomCode(options, random);
    draws.set(code, (draws.get(code) ?? 0) + 1);
  }
  expect([...draws.keys()].filter((code) => /^[1-9]\d$/.test(code) && code[0] !== code[1])).toHaveLength(81);
  const chiSquared = [...draws.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // The 99.9th percentile with 80 degrees of freedom.
  expect(chiSquared).toBeLessThan(124.8);
});

test('a code on the wire is a string, and is logged clean', () => {
  expect(schemas.action.safeParse({ type: 'guess', code: 123 }).success).toBe(false);
  expect(schemas.action.parse({ type: 'guess', code: '０ 1-2,3', extra: 1 })).toEqual({
    type: 'guess',
    code: '0123',
  });
});

test.each([
  { length: 1 },
  { length: 7 },
  { length: 3.5 },
  { tries: 0 },
  { tries: 21 },
  { repeats: 1 },
  { size: 9 },
])('the option %j is refused', (change) => {
  expect(schemas.options.safeParse({ ...PRESETS.standard, ...change }).success).toBe(false);
});
