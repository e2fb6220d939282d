import fc from 'fast-check';
import gomoku from '../../../../shared/games/gomoku/game.ts';
import { rules } from '../../../../shared/games/gomoku/rules.ts';
import { choose, place, play, scanForFives, start, UNDO } from './positions.ts';

const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (size, [x, y]) => {
  const mirrored = [bits & 1 ? size - 1 - x : x, bits & 2 ? size - 1 - y : y];
  return bits & 4 ? mirrored.reverse() : mirrored;
});

/** Stones packed into a patch, so that lines do form, anywhere on the board and often at its edges. */
const crowdedGame = fc
  .record({
    size: fc.integer({ min: 9, max: 20 }),
    side: fc.integer({ min: 5, max: 8 }),
    left: fc.nat(15),
    top: fc.nat(15),
  })
  .chain(({ size, side, left, top }) => {
    const [x, y] = [left, top].map((offset) => Math.min(offset, size - side));
    const patch = Array.from({ length: side ** 2 }, (_, i) => [x + (i % side), y + Math.floor(i / side)]);
    return fc.record({
      size: fc.constant(size),
      moves: fc.shuffledSubarray(patch, { minLength: patch.length }),
    });
  });

test('a match ends exactly when a scan of the whole board finds five, under all eight symmetries', () => {
  const lengths = new Set();
  fc.assert(
    fc.property(crowdedGame, ({ size, moves }) => {
      const end = moves.findIndex((_, index) => scanForFives(size, moves.slice(0, index + 1)).length > 0);
      for (const symmetry of SYMMETRIES) {
        const turned = moves.slice(0, end < 0 ? moves.length : end + 1).map((point) => symmetry(size, point));
        const state = play(start({ size }), ...turned);
        expect(rules.outcome(state)).toEqual(end < 0 ? null : { winner: end % 2, reason: 'five' });

        // A five that shares two points with the line runs along it, so the line must hold all of it.
        const line = (state.line ?? []).map(String);
        const along = scanForFives(size, turned).filter(
          (five) => five.filter((point) => line.includes(String(point))).length > 1,
        );
        expect(new Set(along.flat().map(String))).toEqual(new Set(line));
        lengths.add(line.length);
      }
    }),
    { seed: 5, numRuns: 120 },
  );
  expect([...lengths]).toEqual(expect.arrayContaining([0, 5, 6, 7]));
});

test('whatever is tried, the state stays storable, one seat is to act, and the view tells who may undo', () => {
  const coordinate = fc.integer({ min: -1, max: 9 });
  const action = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(coordinate, coordinate).map(([x, y]) => place(x, y)) },
    { weight: 2, arbitrary: fc.constantFrom(UNDO, UNDO, choose('black'), choose('white')) },
  );
  const seat = fc.constantFrom(0, 1);
  const attempts = fc.array(fc.tuple(seat, action), { minLength: 40, maxLength: 80 });
  fc.assert(
    fc.property(
      fc.constantFrom('free', 'swap2'),
      seat,
      fc.option(seat),
      attempts,
      (opening, opener, botSeat, tries) => {
        let state = start({ size: 9, opening }, opener, botSeat);
        for (const [mover, tried] of tries) {
          const stored = JSON.stringify(state);
          const decision = rules.act(state, mover, tried);
          expect(JSON.stringify(state)).toBe(stored);
          if (tried === UNDO) expect(rules.view(state).canUndo[mover]).toBe(decision.ok);
          if (!decision.ok) continue;
          expect(rules.turn(decision.value)).toBe(rules.turn(state) + 1);
          state = gomoku.schemas.state.parse(JSON.parse(JSON.stringify(decision.value)));
          expect(state).toEqual(decision.value);
          expect([0, 1].filter((each) => rules.toAct(state, each))).toHaveLength(
            rules.outcome(state) ? 0 : 1,
          );
          const choices = opening === 'swap2' && state.black !== null ? 1 : 0;
          expect(rules.movesMade(state, 0) + rules.movesMade(state, 1)).toBe(state.moves.length + choices);
        }
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});
