import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { NO_HISTORY } from '../../../../server/features/daily/records.ts';
import { streakOn, withSolvedDay } from '../../../../server/features/daily/streaks.ts';
import { DIST_URL } from '../../../support/processes.ts';

test('a streak is the run of solved days that reaches today or yesterday, in whatever order they were finished', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(20), { maxLength: 21, size: 'max' }), (days) => {
      const runTo = (day) => (days.includes(day) ? 1 + runTo(day - 1) : 0);
      const history = days.reduce(withSolvedDay, NO_HISTORY);
      expect(streakOn(history, 20, false)).toBe(runTo(20) || runTo(19));
      expect(streakOn(history, 22, false)).toBe(0);
      expect(history.bestStreak).toBe(Math.max(0, ...days.map(runTo)));
    }),
    { seed: 1 },
  );
});

test.each([
  ['America/New_York', '2027-03-14T05:00Z', 23],
  ['America/New_York', '2027-11-07T04:00Z', 25],
  // Here the clocks jump from midnight to one.
  ['America/Havana', '2027-03-14T05:00Z', 23],
])('in %s the day from %s has %i hours, and is one day', (TZ, start, hours) => {
  const script = `
    const { dayNumber, dayOf, nextDayAt } = await import('${new URL('server/core/base/days.js', DIST_URL)}');
    const start = Date.parse('${start}');
    const end = nextDayAt(start);
    const days = [start - 1, start, end - 1, end].map((at) => dayNumber(dayOf(at)) - dayNumber(dayOf(start)));
    console.log(JSON.stringify([(end - start) / 3600000, days, nextDayAt(start - 1) - start]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { env: { TZ } });
  expect(JSON.parse(String(output))).toEqual([hours, [-1, 0, 0, 1], 0]);
});
