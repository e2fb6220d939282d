import fc from 'fast-check';
import { Reviewer } from '../../../../shared/games/gomoku/bot/reviewer.ts';
import { Grid } from '../../../../shared/games/gomoku/bot/grid.ts';
import { winsWithin } from '../../../../bench/gomoku/exhaustive.ts';
import { winningLine } from '../../../../shared/games/gomoku/board.ts';
import { momentsOf } from '../../../../shared/games/gomoku/moments.ts';
import { faultOf, readStudy } from '../../../../shared/games/gomoku/notation/read.ts';
import { mainLine } from '../../../../shared/games/gomoku/notation/tree.ts';
import { RULES } from '../../../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../../../shared/games/gomoku/phase.ts';
import { rules } from '../../../../shared/games/gomoku/rules.ts';
import { place, play, start } from './positions.ts';

const movesOf = (text) => mainLine(readStudy(text, { size: 15, rule: 'freestyle' }).study.tree);

test('an open three that is ignored, and then not used, is a win allowed and a win missed', () => {
  const moves = movesOf('h8 h9 i8 i9 j8 a1 o15 g8');
  const reviewer = new Reviewer();
  const appraisals = [...moves, null].map((_, count) =>
    reviewer.appraise({ size: 15, rule: 'freestyle' }, moves.slice(0, count)),
  );
  const [allowed, missed] = momentsOf(moves, appraisals).filter(({ index }) => index === 5 || index === 6);
  expect(allowed).toMatchObject({ kind: 'allowed', index: 5, win: { length: 3 } });
  expect(movesOf('g8 k8')).toContainEqual(allowed.defence);
  expect(missed).toMatchObject({ kind: 'missed', index: 6, win: allowed.win });
  expect(appraisals[6].chance).toBe(1);
});

test('a win that is handed to the opponent is missed, even if they hand it back', () => {
  const moves = movesOf('h8 h2 i8 i2 j8 j2 a15 o15');
  const reviewer = new Reviewer();
  const appraisals = [...moves, null].map((_, count) =>
    reviewer.appraise({ size: 15, rule: 'exact' }, moves.slice(0, count)),
  );
  expect(momentsOf(moves, appraisals).slice(-2)).toMatchObject([
    { kind: 'missed', index: 6 },
    { kind: 'missed', index: 7 },
  ]);
});

test('in Renju, white wins by a four that black may not block', () => {
  const moves = movesOf('h9 d12 h10 e11 i8 f10 j8 a1 c13');
  const winUnder = (rule) => new Reviewer().appraise({ size: 15, rule }, moves).win;
  expect(winUnder('renju')).toEqual([[6, 6], expect.anything(), [7, 7]]);
  expect(winUnder('exact')?.length).not.toBe(3);
});

test.each(RULES)('under %s a reported win is legal, ends in five, and survives every first reply', (rule) => {
  const points = Array.from({ length: 81 }, (_, i) => [i % 9, Math.floor(i / 9)]);
  const reviewer = new Reviewer();
  const after = (state, point) => rules.act(state, seatToMove(state), place(...point)).value ?? state;
  fc.assert(
    fc.property(fc.shuffledSubarray(points, { minLength: 18, maxLength: 30 }), (tried) => {
      const state = tried.reduce(after, start({ size: 9, rule }));
      const { win } = reviewer.appraise(state.options, state.moves);
      fc.pre(win?.length > 3);
      expect(rules.outcome(play(state, ...win))).toEqual({ winner: seatToMove(state), reason: 'five' });
      const begun = play(state, win[0]);
      for (const replied of points.map((point) => after(begun, point)).filter((each) => each !== begun))
        expect(reviewer.appraise(state.options, replied.moves).win).not.toBeNull();
    }),
    { seed: 5, numRuns: 3 },
  );
});

/** From the end, as the page does it. */
function review(board, moves, reviewer = new Reviewer()) {
  const appraisals = [];
  for (let count = moves.length; count >= 0; count--)
    appraisals.unshift(reviewer.appraise(board, moves.slice(0, count)));
  return momentsOf(moves, appraisals);
}

test('no defence is asked for where the bot’s choice loses too', () => {
  const moves = movesOf('i10 i11 j10 h11 j11 h10 h9 f8 k12 l13 g8');
  expect(review({ size: 15, rule: 'freestyle' }, moves)).toMatchObject([
    { kind: 'allowed', index: 5, defence: null },
  ]);
});

test('a five is missed, even if the opponent overlooks it too', () => {
  const moves = movesOf('h8 g8 i8 a1 j8 a3 k8 a5 o15 c7 l8');
  expect(review({ size: 15, rule: 'freestyle' }, moves).filter(({ index }) => index >= 8)).toMatchObject([
    { kind: 'missed', index: 8, win: movesOf('l8') },
    { kind: 'allowed', index: 9, defence: movesOf('l8')[0] },
  ]);
});

test.each(RULES)('under %s the marks agree with exhaustive search, and with the puzzles’ judge', (rule) => {
  const board = { size: 9, rule };
  const points = Array.from({ length: 81 }, (_, i) => [i % 9, Math.floor(i / 9)]);
  const middle = points.filter((point) => point.every((coordinate) => coordinate > 1 && coordinate < 7));
  const wins = (moves, within) => !winningLine(moves, rule) && winsWithin(new Grid(board, moves), within);
  /** Whether whoever has just moved wins within so many more moves, whatever the reply. */
  const hasWon = (moves, within) =>
    winningLine(moves, rule) !== null ||
    points.every((point) => faultOf(board, moves, point) || wins([...moves, point], within));
  const seen = new Set();
  fc.assert(
    fc.property(fc.shuffledSubarray(middle, { minLength: 18, maxLength: 20 }), (tried) => {
      const moves = tried.reduce(
        (made, point) => (faultOf(board, made, point) ? made : [...made, point]),
        [],
      );
      const reviewer = new Reviewer();
      const moments = review(board, moves, reviewer);
      for (const index of moves.keys()) {
        const [before, after] = [moves.slice(0, index), moves.slice(0, index + 1)];
        const { kind, win, defence } = moments.find((moment) => moment.index === index) ?? {};
        seen.add(defence ? 'defence' : kind);
        if (wins(before, 1) && !hasWon(after, 3) && !reviewer.appraise(board, after).isLost)
          expect(kind).toBe('missed');
        if (wins(after, 3) && !reviewer.appraise(board, before).isLost) expect(kind).toBeDefined();
        if (kind === 'missed') expect(hasWon(after, 3)).toBe(false);
        if (win) expect(winningLine([...(kind === 'missed' ? before : after), ...win], rule)).not.toBeNull();
        if (!defence) continue;
        expect(wins([...before, defence], 3)).toBe(false);
        expect(reviewer.appraise(board, [...before, defence]).win).toBeNull();
      }
    }),
    { seed: 7, numRuns: 2, endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['missed', 'defence']));
});
