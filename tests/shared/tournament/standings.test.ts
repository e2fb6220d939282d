import fc from 'fast-check';
import { lookAlikeKeys } from '../../../shared/protocol/skeleton.ts';
import { seededRandom } from '../../../shared/random.ts';
import { pairSwiss, swissField } from '../../../shared/tournament/pairing/swiss.ts';
import { standingsOf } from '../../../shared/tournament/standings.ts';
import { gather, playRound } from './simulation.ts';

/** A board is two names and a result, such as `1-2 played 0`, or one name for a bye. */
function after(format: string, count: number, rounds: string[][]) {
  const edit = gather(format, count);
  const idOf = (name) => (name ? edit.entrantOf(name).id : null);
  for (const boards of rounds.map((round) => round.map((text) => text.split(/[ -]/)))) {
    const pairings = boards.map(([a, b]) => ({ entrants: [idOf(a), idOf(b)] }));
    playRound(edit, pairings, ({ board }) => [boards[board - 1][2], JSON.parse(boards[board - 1][3])]);
  }
  return standingsOf(edit).map(({ name, rank, points, tiebreaks }) => [
    rank,
    name,
    points,
    ...Object.values(tiebreaks),
  ]);
}

test('a Swiss counts unplayed rounds by FIDE’s rule', () => {
  // 4 leaves after round 1, so is worth 0 + ½ + ½ to 3. 5 misses round 2 but returns, so is worth its own 2 points.
  expect(
    after('swiss', 5, [
      ['1-2 played 0', '3-4 decided 0', '5'],
      ['1-3 played null', '2'],
      ['5-1 played 0', '2-3 forfeit 0'],
    ]),
  ).toEqual([
    [1, '2', 2, 1.5 + 2 + 2, 0 + 2 + 2, 0],
    [2, '5', 2, 2 + 2 + 1.5, 2 + 0 + 1.5, 1],
    [3, '1', 1.5, 2 + 1.5 + 2, 2 + 0.75 + 0, 1],
    [4, '3', 1.5, 1 + 1.5 + 1.5, 1 + 0.75 + 0, 1],
    [5, '4', 0, 1.5, 0, 0],
  ]);
});

test('an arena ranks by points, then played wins, then fewer matches', () => {
  expect(
    after('arena', 5, [['1-2 played 0', '3-4 played null', '3-4 played null', '5-2 forfeit 0']]),
  ).toEqual([
    [1, '1', 2, 1, 1],
    [2, '5', 2, 0, 0],
    [3, '3', 2, 0, 2],
    [3, '4', 2, 0, 2],
    [5, '2', 0, 0, 1],
  ]);
});

test('every point on a board is in the standings, and a rank counts those who are strictly ahead', () => {
  const property = fc.property(fc.integer({ min: 2, max: 16 }), fc.string(), (count, seed) => {
    const [edit, random] = [gather('swiss', count), seededRandom(seed)];
    const anyResult = () => [['played', 'decided', 'forfeit', 'aborted'][random(4)], [0, 1, null][random(3)]];
    for (let round = 0; round < 4; round++)
      playRound(edit, pairSwiss(swissField(edit)), () => {
        const [kind, winner] = anyResult();
        return [kind, kind === 'aborted' ? null : winner];
      });
    const rows = standingsOf(edit);
    const merit = ({ points, tiebreaks }) =>
      [points, ...Object.values(tiebreaks)].reduce((sum, value) => sum * 1000 + value);
    for (const row of rows) {
      const own = edit.rounds
        .flat()
        .map(({ entrants, result }) => result.points[entrants.indexOf(row.entrant)] ?? 0);
      expect(row.points).toBe(own.reduce((sum, points) => sum + points));
      expect(row.rank).toBe(1 + rows.filter((other) => merit(other) > merit(row)).length);
    }
  });
  fc.assert(property, { seed: 14, numRuns: 50 });
});

test.each([
  ['Alice', 'Alice\u3164', true],
  ['Alice', '\u0410lice', true],
  ['Alice', 'ALICE', true],
  ['Alice', 'ＡＩice', true],
  ['Mei Lin', 'Mei \u3000Lin', true],
  ['José', 'Jose\u0301', true],
  ['José', 'Jose', false],
  ['Ian', 'Lan', false],
  ['小明', '小朋', false],
])('%s looks like %s: %s', (left, right, isAlike) => {
  expect(lookAlikeKeys(left).some((key) => lookAlikeKeys(right).includes(key))).toBe(isAlike);
});
