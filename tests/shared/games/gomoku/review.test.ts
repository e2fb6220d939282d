import fc from 'fast-check';
import { Reviewer } from '../../../../shared/games/gomoku/bot/reviewer.ts';
import { momentsOf } from '../../../../shared/games/gomoku/moments.ts';
import { readStudy } from '../../../../shared/games/gomoku/notation/read.ts';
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
