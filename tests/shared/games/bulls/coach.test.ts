import fc from 'fast-check';
import { advise } from '../../../../shared/games/bulls/coach.ts';
import { codeFault } from '../../../../shared/games/bulls/code.ts';
import { deduce } from '../../../../shared/games/bulls/deductions.ts';
import { PLAIN, PRESETS } from '../../../../shared/games/bulls/options.ts';
import { fits } from '../../../../shared/games/bulls/score.ts';
import { anyOptions, codeFor } from './arbitraries.ts';
import { cluesFor } from './play.ts';

const anyPosition = anyOptions
  .map((options) => ({ ...options, length: Math.min(options.length, 4) }))
  .chain((options) =>
    fc.tuple(fc.constant(options), codeFor(options), fc.uniqueArray(codeFor(options), { maxLength: 6 })),
  )
  .map(([options, secret, guesses]) => ({ options, clues: cluesFor(secret, guesses) }));

/** By trying every string of digits, so that it shares no search with the coach. */
const everyCode = (options) =>
  Array.from({ length: 10 ** options.length }, (_, n) => String(n).padStart(options.length, '0')).filter(
    (code) => !codeFault(code, options),
  );

const holds = ({ kind, place }, digit, code) =>
  ({
    absent: !code.includes(digit),
    present: code.includes(digit),
    at: code[place] === String(digit),
    not_at: code[place] !== String(digit),
  })[kind];

test('every deduction is true of every remaining secret, and no fewer clues prove it', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPosition, ({ options, clues }) => {
      const codes = everyCode(options);
      const allowedBy = new Map([[0, codes]]);
      for (const [index, clue] of clues.entries())
        for (const [choice, allowed] of [...allowedBy])
          allowedBy.set(
            choice | (1 << index),
            allowed.filter((code) => fits(code, clue)),
          );
      const remaining = allowedBy.get((1 << clues.length) - 1);
      const sizeOf = (choice) => choice.toString(2).replaceAll('0', '').length;

      const advice = advise(options, clues);
      expect(advice.count).toBe(remaining.length);
      expect(advice.secrets).toEqual(remaining.length <= 12 ? remaining : null);
      expect(remaining).toContain(advice.guess);
      for (const deduction of advice.deductions) {
        seen.add(deduction.kind);
        const named = deduction.clues.reduce((choice, index) => choice | (1 << index), 0);
        for (const digit of deduction.digits) {
          const isTrueOf = (secrets) => secrets.every((code) => holds(deduction, digit, code));
          const fewer = [...allowedBy].filter(([choice]) => sizeOf(choice) < deduction.clues.length);
          expect({
            isTrue: isTrueOf(remaining),
            followsFromNamed: isTrueOf(allowedBy.get(named)),
            followsFromFewer: fewer.some(([, secrets]) => isTrueOf(secrets)),
          }).toEqual({ isTrue: true, followsFromNamed: true, followsFromFewer: false });
        }
      }
      const absent = advice.deductions
        .filter(({ kind }) => kind === 'absent')
        .flatMap(({ digits }) => digits);
      expect(absent.sort()).toEqual(
        [...Array(options.symbols).keys()].filter((digit) =>
          remaining.every((code) => !code.includes(digit)),
        ),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(seen.size).toBe(4);
});

test('what the latest clue adds comes first, with digits that share a proof together', () => {
  expect(deduce(PRESETS.standard, cluesFor('8945', ['0123', '4567'])).slice(0, 1)).toEqual([
    { kind: 'present', digits: [8, 9], clues: [0, 1] },
  ]);
  expect(deduce(PRESETS.standard, cluesFor('8945', ['0123']))).toEqual([
    { kind: 'absent', digits: [0, 1, 2, 3], clues: [0] },
  ]);
});

test('six digits with repeats are reasoned about too', () => {
  const options = { length: 6, tries: 20, repeats: true, leadingZero: true, ...PLAIN };
  const { count, deductions } = advise(options, cluesFor('777775', ['001234', '777777', '777776']));
  expect(count).toBe(3);
  expect(deductions[0]).toEqual({ kind: 'at', digits: [7], place: 0, clues: [1, 2] });
});
