import fc from 'fast-check';
import { Allowance } from '../../../../server/core/limits/allowance.ts';
import { Limits } from '../../../../server/core/limits/limits.ts';

const waitOf = (refused) => refused?.error.retryAfterMs ?? 0;

test('a budget counts amounts, refuses what does not fit without counting it, and comes back whole', () => {
  let now = 5000;
  const places = new Limits(true, () => now).rate(100, 60, 'Too many places.');
  expect(places.take('ada', 70)).toBeUndefined();
  now += 45_000;
  expect(places.take('ada', 31).error).toEqual({
    code: 'rate_limited',
    message: 'Too many places.',
    retryAfterMs: 15_000,
  });
  const answers = [
    places.check('ada', 30),
    places.take('ada', 30),
    places.check('ada'),
    places.take('ming', 100),
  ];
  expect(answers.map(waitOf)).toEqual([0, 0, 15_000, 0]);
  now += 15_000;
  expect([places.take('ada', 100), places.take('ada')].map(waitOf)).toEqual([0, 60_000]);
});

test('a steady limit gives its burst, and then one at a time', () => {
  let now = 0;
  const limit = new Limits(true, () => now).steady(10, 3, 'Too fast.');
  const takeFour = () => [0, 1, 2, 3].map(() => waitOf(limit.take('ada')));
  expect(takeFour()).toEqual([0, 0, 0, 100]);
  now = 230;
  expect(takeFour()).toEqual([0, 0, 70, 70]);
  now = 60_000;
  expect(takeFour()).toEqual([0, 0, 0, 100]);
});

test('no run of requests gets more than its quota, and each wait that is named is exact', () => {
  const count = (min, max) => fc.integer({ min, max });
  const quotas = fc.record({ most: count(5, 20), refill: count(1, 20), everyMs: count(1, 100) });
  const requests = fc.array(fc.tuple(count(0, 60), count(1, 5), fc.boolean()), { size: 'medium' });
  const property = fc.property(quotas, requests, (quota, steps) => {
    let [now, granted] = [0, 0];
    const allowance = new Allowance(quota, () => now);
    for (const [pauseMs, amount, waits] of steps) {
      now += pauseMs;
      const waitMs = allowance.take('key', amount);
      if (waitMs > 0 && !waits) continue;
      if (waitMs > 0) {
        now += waitMs - 1;
        expect(allowance.take('key', amount)).toBe(1);
        now += 1;
        expect(allowance.take('key', amount)).toBe(0);
      }
      granted += amount;
      expect(granted).toBeLessThanOrEqual(quota.most + Math.floor(now / quota.everyMs) * quota.refill);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('keys that have their allowance back are forgotten, and no others', () => {
  let now = 0;
  const allowance = new Allowance({ most: 1, refill: 1, everyMs: 1000 }, () => now);
  for (let key = 0; key < 100; key++) allowance.take(`${key}`, 1);
  now = 600;
  allowance.take('late', 1);
  now = 1000;
  allowance.take('last', 1);
  expect([allowance.size, allowance.waitMs('late', 1)]).toEqual([2, 600]);
});
