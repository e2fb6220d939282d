import { dayOf } from '../../../../server/core/base/days.ts';

test('a day runs from midnight to midnight in the server’s time zone', () => {
  expect(
    [new Date(2026, 11, 25, 0, 0), new Date(2026, 11, 25, 23, 59, 59), new Date(2026, 11, 26)].map((date) =>
      dayOf(+date),
    ),
  ).toEqual(['2026-12-25', '2026-12-25', '2026-12-26']);
});
