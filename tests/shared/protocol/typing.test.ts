import fc from 'fast-check';
import { cleanCode, CODE_ALPHABET } from '../../../shared/protocol/codes.ts';
import { parseName } from '../../../shared/protocol/names.ts';

test.each([
  ['小明', '小明'],
  ['快乐的无尾熊99', '快乐的无尾熊99'],
  ['欧阳𠮷'.repeat(8), '欧阳𠮷'.repeat(8)],
  ['BOT', 'BOT'],
  ['Jose\u0301', 'José'],
  ['\u3000 Ada \n', 'Ada'],
  ['👨‍👩‍👧'.repeat(24), '👨‍👩‍👧'.repeat(24)],
  ['<b>x</b>', '<b>x</b>'],
  ['=1+1', '=1+1'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
])('the name %j is %j', (typed, value) => {
  expect(parseName(typed)).toEqual({ ok: true, value });
});

test.each([
  '',
  '  ',
  '\u200b',
  '\u3164',
  'a'.repeat(25),
  '明'.repeat(25),
  'a\nb',
  'a\u0000',
  'a\u202eb',
  '\ud800',
  `a${'\u0301'.repeat(600)}`,
  7,
])('name %# is refused', (typed) => expect(parseName(typed).error.code).toBe('invalid_name'));

test('an accepted name is accepted again, unchanged', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 30 }), (typed) => {
      const name = parseName(typed);
      if (name.ok) expect(parseName(name.value)).toEqual(name);
    }),
    { seed: 2 },
  );
});

test('a code is read without regard to case, width, spaces or dashes', () => {
  const letter = fc.record({
    value: fc.constantFrom(...CODE_ALPHABET),
    upper: fc.boolean(),
    wide: fc.boolean(),
    gap: fc.constantFrom('', ' ', '\u3000', '-', '－', '—', '\u200b', '\n'),
  });
  fc.assert(
    fc.property(fc.array(letter, { minLength: 8, maxLength: 8 }), (letters) => {
      const typed = letters.map(
        ({ value, upper, wide, gap }) =>
          String.fromCharCode((upper ? value.toUpperCase() : value).charCodeAt(0) + (wide ? 0xfee0 : 0)) +
          gap,
      );
      expect(cleanCode(typed.join(''))).toBe(letters.map(({ value }) => value).join(''));
    }),
    { seed: 3 },
  );
});
