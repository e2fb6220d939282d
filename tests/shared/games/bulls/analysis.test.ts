import { analyst } from '../../../../shared/games/bulls/analysis.ts';
import { createBot } from '../../../../shared/games/bulls/bot.ts';
import { randomCode } from '../../../../shared/games/bulls/code.ts';
import { PLAIN, PRESETS } from '../../../../shared/games/bulls/options.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { cluesFor, playOut } from './play.ts';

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
  const options = { length: 5, tries: 10, repeats: true, leadingZero: true, ...PLAIN };
  const view = { secrets: ['11223', '00000'], guesses: [[], cluesFor('11223', ['99999'])] };
  const analysis = analyst.analyse(options, view);
  expect(analysis.seats).toMatchObject([[], [{ before: 100_000, after: 9 ** 5 }]]);
  expect(analysis.seats[1][0].best).not.toBe('99999');
  expect(analyst.analyse(options, view)).toEqual(analysis);
});

test('lists the secrets that were left once they are few', () => {
  expect(analyse('1023', ['4567', '0123', '0132']).map(({ left }) => left)).toEqual([
    null,
    ['0132', '0213', '0321', '1023', '2103', '3120'],
    ['1023'],
  ]);
});

test('tells a probe from a mistake, though both contradict a clue', () => {
  const kinds = (guesses) => analyse('0129', guesses).map(({ kind }) => kind);
  // 012 and one of 6 to 9 remain. 6783 tells two of them from the others, where 0126 tells only itself.
  const start = ['0123', '0124', '0125'];
  expect(analyse('0129', start)[2].left).toEqual(['0126', '0127', '0128', '0129']);
  expect(kinds([...start, '6738']).at(-1)).toBe('probe');
  expect(kinds([...start, '3450']).at(-1)).toBe('mistake');
  expect(kinds([...start, '0126', '0127', '0128', '6789', '0129']).slice(-2)).toEqual([
    'mistake',
    'solution',
  ]);
});

describe('skill and luck', () => {
  const totals = (secret, guesses) =>
    analyst.analyse(PRESETS.standard, { secrets: [secret], guesses: [cluesFor(secret, guesses)] }).totals[0];

  test('a first-try win is all luck, and a guess made when the answer was known costs one try', () => {
    expect(totals('0123', ['0123'])).toEqual({ par: 5.21, tries: 1, skill: 0, luck: 4.21 });
    const direct = totals('1023', ['0123', '0132', '1023']);
    const dawdling = totals('1023', ['0123', '0132', '4567', '1023']);
    expect(dawdling.skill).toBeCloseTo(direct.skill - 1);
    expect(dawdling.luck).toBeCloseTo(direct.luck);
  });

  test('over many games luck comes to about nothing, so a weak player loses by skill', () => {
    const random = seededRandom('luck');
    const bot = createBot();
    const turn = { level: 'easy', matchSeed: '', random, budgetMs: 1, now: () => 0 };
    const games = Array.from({ length: 40 }, () => {
      const secret = randomCode(PRESETS.standard, random);
      return totals(secret, playOut(bot, PRESETS.standard, secret, turn));
    });
    const mean = (field) => games.reduce((sum, game) => sum + game[field], 0) / games.length;
    expect(Math.abs(mean('luck'))).toBeLessThan(0.5);
    expect(mean('skill')).toBeLessThan(-1.5);
  });
});
