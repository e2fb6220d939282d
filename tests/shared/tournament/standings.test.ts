import { readFileSync } from 'node:fs';
import { decodeRecord } from '../../../server/core/store/records.ts';
import { PAIRING, ENTRANT, TOURNAMENT } from '../../../server/features/tournaments/records.ts';
import { lookAlikeKeys } from '../../../shared/protocol/skeleton.ts';
import { gather, ledgerOf, playRound } from './simulation.ts';

/** A board is two names and a result, such as `1-2 played 0`, or one name for a bye. */
function after(format: string, count: number, rounds: string[][], header = {}) {
  const edit = gather(format, count);
  edit.setHeader(header);
  const idOf = (name) => (name ? edit.entrantOf(name).id : null);
  for (const boards of rounds.map((round) => round.map((text) => text.split(/[ -]/)))) {
    const pairings = boards.map(([a, b]) => ({ entrants: [idOf(a), idOf(b)] }));
    playRound(edit, pairings, ({ board }) => [boards[board - 1][2], JSON.parse(boards[board - 1][3])]);
  }
  return edit.base.standings
    .page()
    .map(({ name, rank, points, tiebreaks }) => [rank, name, points, ...Object.values(tiebreaks)]);
}

// 4 leaves after round 1, so is worth 0 + ½ + ½ to 3. 5 misses round 2 but returns, so is worth its own 2 points.
const WITH_UNPLAYED_ROUNDS = [
  ['1-2 played 0', '3-4 decided 0', '5'],
  ['1-3 played null', '2'],
  ['5-1 played 0', '2-3 forfeit 0'],
];

test('a new Swiss caps the stand-in for a bye or an absence at half the rounds, and for a forfeit at the opponent', () => {
  expect(after('swiss', 5, WITH_UNPLAYED_ROUNDS)).toEqual([
    [1, '5', 2, 1.5 + 1.5 + 1.5, 1.5 + 0 + 1.5, 1],
    [2, '2', 2, 1.5 + 1.5 + 1.5, 0 + 1.5 + 1.5, 0],
    [3, '1', 1.5, 2 + 1.5 + 2, 2 + 0.75 + 0, 1],
    [4, '3', 1.5, 1 + 1.5 + 1.5, 1 + 0.75 + 0, 1],
    [5, '4', 0, 1.5, 0, 0],
  ]);
});

test('a forfeit against someone with more than half the points is not capped at half the rounds', () => {
  const rounds = [
    ['1-3 played 0', '2-4 played 0'],
    ['1-4 played 0', '2-3 played 0'],
    ['1-2 forfeit 0', '3-4 played null'],
  ];
  expect(after('swiss', 4, rounds)[0]).toEqual([1, '1', 3, 0.5 + 0.5 + 2, 0.5 + 0.5 + 2, 2]);
});

test('a Swiss that began under the rule of 2023 keeps it', () => {
  expect(after('swiss', 5, WITH_UNPLAYED_ROUNDS, { fideRules: 2023 })).toEqual([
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

test('tournaments that 0.2.0 finished keep their points and tie-breaks', () => {
  const stored = JSON.parse(readFileSync('tests/fixtures/format-2-standings.json', 'utf8'));
  const open = (kind, value) => decodeRecord(kind, 'key', `2:${JSON.stringify(value)}`);
  for (const { header, entrants, rounds, standings } of stored) {
    const rows = ledgerOf({
      header: open(TOURNAMENT, header),
      entrants: new Map(entrants.map((each) => [each.id, open(ENTRANT, each)])),
      rounds: rounds.map((boards) => boards.map((each) => open(PAIRING, each))),
    }).standings.page();
    const scores = (all) => Object.fromEntries(all.map((row) => [row.entrant, [row.points, row.tiebreaks]]));
    const podium = (all) =>
      all.filter(({ points, status }) => points > 0 && status === 'active').map(({ name }) => name);
    expect(scores(rows)).toEqual(scores(standings));
    expect(podium(rows)).toEqual(podium(standings));
  }
  expect(stored).toHaveLength(12);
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
