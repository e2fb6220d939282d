import { PRESETS } from '../../../../shared/games/bulls/options.ts';
import { solo, verdict, winPoints } from '../../../../shared/games/bulls/points.ts';
import { cluesFor } from './play.ts';

test.each([
  [1, 100, 'very_good'],
  [2, 90, 'very_good'],
  [3, 80, 'very_good'],
  [4, 60, 'good'],
  [5, 50, 'good'],
  [6, 40, 'good'],
  [7, 20, 'pass'],
  [8, 0, 'come_on'],
  [10, 0, 'come_on'],
])('%i tries earn %i base points and the verdict %s', (tries, base, word) => {
  expect([winPoints('beginner', tries, 0).base, verdict(tries)]).toEqual([base, word]);
});

test.each([
  ['beginner', 9999, 80],
  ['classic', 10_000, 79],
  ['standard', 95_000, 142],
  ['intermediate', 299_999, 102],
  ['advanced', 300_000, 150],
  ['advanced', 86_400_000, 150],
])('five tries on %s in %i ms earn %i', (preset, ms, total) => {
  expect(winPoints(preset, 5, ms).total).toBe(total);
});

test.each([
  ['standard', 'solved', 236, 'standard'],
  [null, 'solved', 0, null],
  ['standard', 'resigned', 0, null],
  ['standard', 'exhausted', 0, null],
])('preset %s, %s: %i points, on the board %s', (preset, reason, points, board) => {
  const state = {
    options: PRESETS.standard,
    secrets: ['0123'],
    guesses: [cluesFor('0123', ['4567', '0123'])],
  };
  expect(solo.score(state, { preset, reason, elapsedMs: 25_000 })).toEqual({
    points,
    ms: 25_000,
    tries: 2,
    board,
  });
});
