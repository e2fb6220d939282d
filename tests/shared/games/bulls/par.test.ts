import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { parOf } from '../../../../shared/games/bulls/par.ts';

test('par for Colours is the proven optimum, with any number of tries', () => {
  expect(parOf({ ...PRESETS.colours, tries: 12 })).toBeCloseTo(5625 / 1296, 3);
});

test.each([
  ['two orders of two colours', { length: 2, symbols: 2, repeats: false }, 1.5],
  ['the same, slippery', { length: 2, symbols: 2, repeats: false, slippery: true }, 2],
  ['a single code', { length: 2, symbols: 2, repeats: false, leadingZero: false }, 1],
])('par is played out for %s', (_, options, par) => {
  expect(parOf({ ...PRESETS.colours, ...options })).toBe(par);
});
