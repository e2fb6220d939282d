import { afterIdling, afterPeriod, isProvisional, NEW_RATING } from '../../shared/rating.ts';

const DAY_MS = 86_400_000;
const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test.each([
  [1, 1662.31],
  [0, 1337.69],
])('between new players, a score of %i gives %d', (score, rating) => {
  const after = afterPeriod(NEW_RATING, [{ opponent: NEW_RATING, score }]);
  expect(after.rating).toBeCloseTo(rating, 2);
  expect(after.deviation).toBeCloseTo(290.32, 2);
});

test('agrees with Glickman’s worked example', () => {
  const after = afterPeriod(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ]);
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.02);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test.each([
  [5 * DAY_MS - 1, 50],
  [5 * DAY_MS, 51.07],
  [14 * DAY_MS, 52.13],
  [9000 * DAY_MS, 350],
])('%i ms of idling take a deviation of 50 to %d', (idleMs, deviation) => {
  expect(afterIdling(rated(1500, 50), idleMs).deviation).toBeCloseTo(deviation, 2);
});

test('30 wins over fresh guests leave a rating provisional', () => {
  let farmer = NEW_RATING;
  for (let win = 0; win < 30; win++) farmer = afterPeriod(farmer, [{ opponent: NEW_RATING, score: 1 }]);
  expect([farmer, rated(1500, 110.01), rated(1500, 110)].map(isProvisional)).toEqual([true, true, false]);
});
