import { trendOf } from '../../../../client/features/groups/progress/trend.ts';

/** Ada's tries on each secret, with 0 for one that she did not solve. */
function race(tries: number[], more = {}) {
  const solved = tries.filter(Boolean);
  const meanTries = solved.length > 0 ? solved.reduce((all, each) => all + each) / solved.length : null;
  const results = [{ member: 'ada', tried: tries.length, solved: solved.length, meanTries }];
  return { format: 'race', game: 'bulls', preset: 'classic', results, ...more };
}

const trend = (...oldestFirst) => trendOf('ada', oldestFirst.toReversed());

describe('who is improving', () => {
  test('weighs each secret alike, and wants a whole try gained', () => {
    const before = [race([9]), race([6, 7, 6])];
    expect(trend(...before, race([6]), race([6, 7, 5]))).toEqual({ before: 7, now: 6, isImproving: true });
    expect(trend(...before, race([6]), race([6, 7, 6]))).toEqual({
      before: 7,
      now: 6.25,
      isImproving: false,
    });
  });

  test('does not count giving up on the hard ones, and counts the first secrets solved', () => {
    expect(trend(race([8]), race([8]), race([3]), race([0])).isImproving).toBe(false);
    expect(trend(race([0]), race([0]), race([0]), race([9]))).toEqual({
      before: null,
      now: 9,
      isImproving: true,
    });
    expect(trend(race([0]), race([0]), race([0]), race([0])).isImproving).toBe(false);
  });

  test('looks at the last six races at most', () => {
    expect(trend(...[1, 9, 9, 9, 5, 5, 5].map((tries) => race([tries])))).toMatchObject({
      before: 9,
      now: 5,
    });
  });

  test.each([
    ['a duel', { format: 'swiss' }],
    ['other rules', { preset: 'beginner' }],
    ['custom rules', { preset: null }],
    ['an absence', { results: [] }],
  ])('says nothing from three races and %s', (_, other) => {
    expect(trend(race([9]), race([9], other), race([4]), race([4]))).toBeNull();
  });
});
