import { analyst } from '../../../../shared/games/bulls/analysis.ts';
import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { cluesFor } from './play.ts';

function analyse(secret, guesses, options = PRESETS.standard) {
  return analyst.analyse(options, { secrets: [secret], guesses: [cluesFor(secret, guesses)] }).seats[0];
}

test('counts the secrets before and after each guess', () => {
  // 2A2B leaves the six swaps of 0123. Only the swap 1023 shares no place with 0132.
  const rows = analyse('1023', ['0123', '0132', '1023']);
  expect(rows.map(({ before, after }) => [before, after])).toEqual([
    [5040, 6],
    [6, 1],
    [1, 1],
  ]);
  expect(rows[0]).toMatchObject({ guess: '0123', a: 2, b: 2, contradicts: null, best: '0123' });
  const published = [360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24];
  expect(rows[0].expected).toBeCloseTo(published.reduce((sum, size) => sum + size * size, 0) / 5040, 2);
});

test('names the first earlier clue that a guess contradicted', () => {
  const rows = analyse('6789', ['0123', '4567', '4568', '0987']);
  expect(rows.map(({ contradicts }) => contradicts)).toEqual([null, null, 1, 0]);
});

test('offers a better guess for a wasted one, and the secret when only it is left', () => {
  const [, wasted] = analyse('4567', ['0123', '3210']);
  expect(wasted).toMatchObject({ before: 360, after: 360, expected: 360 });
  expect(wasted.bestExpected).toBeLessThan(100);
  expect(analyse('1023', ['0123', '0132', '4567'])[2]).toMatchObject({
    before: 1,
    best: '1023',
    bestExpected: 0,
  });
});

test('on the last try, better means able to win', () => {
  const options = { ...PRESETS.standard, tries: 2 };
  expect(analyse('4567', ['0123', '0456'], options)[1].best).toMatch(/^[4-9]{4}$/);
  expect(analyse('4567', ['0123', '4568'], options)[1].best).toBe('4568');
});

test('is the same every time, for both seats, also where it samples', () => {
  const options = { length: 5, tries: 10, repeats: true, leadingZero: true };
  const view = { secrets: ['11223', '00000'], guesses: [[], cluesFor('11223', ['99999'])] };
  const analysis = analyst.analyse(options, view);
  expect(analysis.seats).toMatchObject([[], [{ before: 100_000, after: 9 ** 5 }]]);
  expect(analysis.seats[1][0].best).not.toBe('99999');
  expect(analyst.analyse(options, view)).toEqual(analysis);
});
