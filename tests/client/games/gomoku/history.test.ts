import fc from 'fast-check';
import { changesBetween } from '../../../../client/games/gomoku/changes.ts';
import { frames } from '../../../../client/games/gomoku/frames.ts';
import { actLocal, loadLocal, saveLocal, startLocal } from '../../../../client/games/gomoku/local-match.ts';
import { history, stepLabel } from '../../../../client/games/gomoku/steps.ts';
import { PRESETS } from '../../../../shared/games/gomoku/options.ts';
import { choose, place, UNDO } from '../../../shared/games/gomoku/positions.ts';

test('a skipped view can hold an undo and new stones at once', () => {
  const [a, b, c, d] = [0, 1, 2, 3].map((x) => [x, 0]);
  expect(changesBetween([a, b, c], [a, d, c])).toEqual({ kept: 1, removed: [c, b], added: [d, c] });
  expect(changesBetween([a], [[0, 0]])).toEqual({ kept: 1, removed: [], added: [] });
});

describe('replay frames', () => {
  const seats = [{ player: { id: 'a' } }, { player: { id: 'b', level: 'easy' } }];
  const match = { options: PRESETS.classic, seats, state: { opener: 1 } };

  test('follow the log, in which an undo against a bot takes two stones', () => {
    const log = [0, 1, 2, 3, 4].map((x) => ({ seat: (x + 1) % 2, action: place(x, 0) }));
    const views = frames({ match, log: [...log, { seat: 0, action: UNDO }] });
    expect(views.map((view) => view.moves.length)).toEqual([0, 1, 2, 3, 4, 5, 3]);
  });

  test('are labelled with who did what, and a live view gives the same steps without the undone', () => {
    const swap2 = { ...match, options: { ...PRESETS.renju, undo: true } };
    const stone = (seat, x) => ({ seat, action: place(x, 0) });
    const log = [stone(1, 0), stone(1, 1), stone(1, 2), { seat: 0, action: choose('white') }, stone(0, 3)];
    const views = frames({
      match: swap2,
      log: [...log, stone(1, 4), { seat: 0, action: UNDO }, stone(0, 5)],
    });
    const labels = (steps) =>
      steps.slice(1).map((after, i) => Object.values(stepLabel(steps[i], after, swap2)).join(' '));
    const opening = ['1 1 A15', '1 2 B15', '1 3 C15', '0  Takes white'];
    expect(labels(views)).toEqual([...opening, '0 4 D15', '1 5 E15', '0  Undo E15, D15', '0 4 F15']);
    expect(labels(history(views.at(-1)))).toEqual([...opening, '0 4 F15']);
  });

  test('of a match that never started are one empty board', () => {
    expect(frames({ match: { ...match, state: null }, log: [] })).toMatchObject([{ moves: [] }]);
  });
});

describe('a match on one device', () => {
  const actions = [place(0, 0), place(1, 0), place(2, 0), choose('white'), place(3, 0), place(4, 0), UNDO];
  const match = actions.reduce(
    (next, action) => actLocal(next, action).value,
    startLocal({ size: 9, opening: 'swap2', undo: true, rule: 'renju' }, 1),
  );
  const damaged = (change) => JSON.stringify({ ...JSON.parse(saveLocal(match)), ...change });

  test('comes back as it was saved', () => {
    expect(match.state).toMatchObject({ black: 1, turn: 7, moves: { length: 4 } });
    expect(loadLocal(saveLocal(match))).toEqual(match);
  });

  test('is free-style if it was saved without a rule', () => {
    expect(loadLocal(damaged({ rule: undefined })).state).toMatchObject({
      turn: 7,
      options: { rule: 'freestyle' },
    });
  });

  test.each([
    null,
    '',
    '{',
    '[]',
    damaged({ size: 5000 }),
    damaged({ opening: 'renju' }),
    damaged({ actions: 3 }),
  ])('starts afresh from %j', (saved) => expect(loadLocal(saved)).toEqual(startLocal(PRESETS.classic, 0)));

  test('keeps the actions before a damaged one', () => {
    const bad = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom(place(0, 0), place(0.5, 1), place(9, 9), choose('red')),
    );
    fc.assert(
      fc.property(bad, (action) => {
        const saved = damaged({ actions: [...actions.slice(0, 3), action, place(5, 5)] });
        expect(loadLocal(saved).actions).toEqual(actions.slice(0, 3));
      }),
      { seed: 5 },
    );
  });
});
