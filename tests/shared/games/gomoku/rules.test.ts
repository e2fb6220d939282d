import gomoku from '../../../../shared/games/gomoku/game.ts';
import { rules } from '../../../../shared/games/gomoku/rules.ts';
import { act, alternate, choose, drawnGame, place, play, start, UNDO } from './positions.ts';

const illegal = (reason) => ({ ok: false, error: { code: 'illegal_move', reason } });
const WRONG_TURN = { ok: false, error: { code: 'wrong_turn' } };
const toAct = (state) => [rules.toAct(state, 0), rules.toAct(state, 1)];
const movesMade = (state) => [rules.movesMade(state, 0), rules.movesMade(state, 1)];
const ELSEWHERE = [
  [0, 17],
  [2, 17],
  [4, 17],
  [6, 17],
  [8, 17],
  [10, 17],
  [12, 17],
  [14, 17],
];
const blackPlays = (stones) => play(start(), ...alternate(stones, ELSEWHERE.slice(0, stones.length - 1)));

describe('placing', () => {
  test.each([0, 1])('opener %i has black and moves first', (opener) => {
    const state = start({}, opener);
    expect(rules.view(state)).toMatchObject({ moves: [], black: opener, line: null });
    expect(toAct(state)).toEqual([opener === 0, opener === 1]);
    expect(rules.act(state, 1 - opener, place(0, 0))).toMatchObject(WRONG_TURN);
  });

  test.each([
    [3, 3, 'occupied'],
    [-1, 0, 'off_board'],
    [0, -1, 'off_board'],
    [18, 0, 'off_board'],
    [0, 18, 'off_board'],
  ])('%i,%i is refused as %s', (x, y, reason) => {
    expect(rules.act(play(start(), [3, 3]), 1, place(x, y))).toMatchObject(illegal(reason));
  });

  test('a free opening has no colour to choose', () => {
    expect(rules.act(play(start(), [0, 0], [1, 1], [2, 2]), 1, choose('black'))).toMatchObject(
      illegal('no_choice'),
    );
  });
});

describe('the end', () => {
  const row = (...xs) => xs.map((x) => [x, 0]);

  test('five wins, and nobody acts after it', () => {
    const state = blackPlays(row(0, 1, 2, 3, 4));
    expect(rules.outcome(state)).toEqual({ winner: 0, reason: 'five' });
    expect(toAct(state)).toEqual([false, false]);
    expect(rules.act(state, 1, place(9, 9))).toMatchObject({ error: { code: 'match_over' } });
    expect(rules.view(state).canUndo).toEqual([false, false]);
  });

  test('seven wins, and the whole line is marked in order', () => {
    expect(blackPlays(row(0, 1, 2, 4, 5, 6, 3)).line).toEqual(row(0, 1, 2, 3, 4, 5, 6));
  });

  test('a line does not run round the edge', () => {
    expect(
      rules.outcome(
        blackPlays([
          [15, 0],
          [16, 0],
          [17, 0],
          [0, 1],
          [1, 1],
        ]),
      ),
    ).toBeNull();
  });

  test('a full board draws', () => {
    const moves = drawnGame(9);
    expect(rules.outcome(play(start({ size: 9 }), ...moves.slice(0, -1)))).toBeNull();
    expect(rules.outcome(play(start({ size: 9 }), ...moves))).toEqual({ winner: null, reason: 'full_board' });
  });
});

describe('undo', () => {
  const STONES = [
    [0, 0],
    [1, 0],
    [0, 2],
    [1, 2],
    [0, 4],
  ];
  const after = (count, botSeat = null) => play(start({}, 0, botSeat), ...STONES.slice(0, count));

  test('takes back the last stone and its increment, and raises the turn', () => {
    const state = act(after(3), 0, UNDO);
    expect(state.moves).toEqual(STONES.slice(0, 2));
    expect([rules.turn(state), toAct(state), movesMade(state)]).toEqual([4, [true, false], [1, 1]]);
  });

  test.each([
    [0, 0, 'undo_opening'],
    [1, 0, 'undo_opening'],
    [2, 1, 'undo_opening'],
    [4, 0, 'undo_answered'],
  ])('after %i stones, seat %i is refused as %s', (count, seat, reason) => {
    expect(rules.act(after(count), seat, UNDO)).toMatchObject(illegal(reason));
  });

  test('is refused when the options forbid it', () => {
    expect(rules.act(play(start({ undo: false }), ...STONES), 0, UNDO)).toMatchObject(illegal('undo_off'));
  });

  test('waits for a new stone and its reply before the next', () => {
    const undone = act(after(5), 0, UNDO);
    expect(rules.view(undone).canUndo).toEqual([false, false]);
    const replaced = play(undone, [5, 5]);
    expect(rules.act(replaced, 0, UNDO)).toMatchObject(illegal('undo_again'));
    expect(rules.view(play(replaced, [6, 6])).canUndo).toEqual([false, true]);
    expect(rules.view(play(replaced, [6, 6], [7, 7])).canUndo).toEqual([true, false]);
  });

  test('against a bot, takes its reply too', () => {
    const state = act(after(4, 1), 0, UNDO);
    expect(state.moves).toEqual(STONES.slice(0, 2));
    expect([toAct(state), movesMade(state)]).toEqual([
      [true, false],
      [1, 1],
    ]);
    expect(rules.view(play(state, [5, 5])).canUndo[0]).toBe(false);
    expect(rules.view(play(state, [5, 5], [6, 6])).canUndo[0]).toBe(true);
  });

  test('against a bot that is still thinking, takes one stone', () => {
    expect(act(after(5, 1), 0, UNDO).moves).toEqual(STONES.slice(0, 4));
  });

  test('against a bot, never reaches a first stone', () => {
    expect(rules.act(after(2, 1), 0, UNDO)).toMatchObject(illegal('undo_opening'));
    expect(rules.act(after(3, 0), 1, UNDO)).toMatchObject(illegal('undo_opening'));
  });
});

describe('Swap2', () => {
  const placeAll = (state, seat, ...xs) => xs.reduce((next, x) => act(next, seat, place(x, x)), state);
  const opened = (...xs) => placeAll(start({ opening: 'swap2' }, 1), 1, ...xs);
  const three = opened(0, 1, 2);
  const five = placeAll(three, 0, 3, 4);

  test('the opener places three stones, with no colour yet', () => {
    expect(rules.act(opened(0, 1), 0, place(5, 5))).toMatchObject(WRONG_TURN);
    expect(rules.act(three, 1, place(5, 5))).toMatchObject(WRONG_TURN);
    expect(rules.act(three, 1, choose('black'))).toMatchObject(WRONG_TURN);
    expect(rules.view(five).black).toBeNull();
  });

  test.each([
    ['three', 'black', three, 0, 0],
    ['three', 'white', three, 0, 1],
    ['five', 'black', five, 1, 1],
    ['five', 'white', five, 1, 0],
  ])('after %s stones and a choice of %s, white moves', (_, colour, before, chooser, black) => {
    const state = act(before, chooser, choose(colour));
    expect(state.black).toBe(black);
    expect(toAct(state)).toEqual([black !== 0, black !== 1]);
    expect(rules.turn(state)).toBe(before.moves.length + 1);
  });

  test('each step takes only its own kind of action', () => {
    expect(rules.act(opened(0, 1), 1, choose('black'))).toMatchObject(illegal('no_choice'));
    expect(rules.act(placeAll(three, 0, 3), 0, choose('black'))).toMatchObject(illegal('no_choice'));
    expect(rules.act(five, 1, place(9, 9))).toMatchObject(illegal('must_choose'));
  });

  test('only stones after the choice can be undone', () => {
    const chosen = act(five, 1, choose('black'));
    for (const state of [three, five, chosen]) expect(rules.view(state).canUndo).toEqual([false, false]);
    expect(act(play(chosen, [9, 9]), 0, UNDO).moves).toEqual(five.moves);
  });

  test('the win goes to the seat that chose the colour', () => {
    const state = play(
      act(opened(1, 9, 2), 0, choose('black')),
      [0, 9],
      [3, 3],
      [0, 11],
      [4, 4],
      [0, 13],
      [5, 5],
    );
    expect(rules.outcome(state)).toEqual({ winner: 0, reason: 'five' });
  });
});

describe('schemas', () => {
  const { options, action } = gomoku.schemas;
  const classic = { size: 18, opening: 'free', undo: true, rule: 'freestyle' };

  test('the presets and the clock are those of the rules', () => {
    const swap2 = { size: 15, opening: 'swap2', undo: false };
    expect(gomoku.presets).toEqual({
      classic,
      tournament: { ...swap2, rule: 'freestyle' },
      standard: { ...swap2, rule: 'exact' },
      renju: { ...swap2, rule: 'renju' },
    });
    expect(gomoku.clock).toEqual({ initialMs: 600_000, incrementMs: 5000 });
  });

  test.each([
    [{ size: 9 }, true],
    [{ size: 20 }, true],
    [{ size: 8 }, false],
    [{ size: 21 }, false],
    [{ size: 15.5 }, false],
    [{ opening: 'renju' }, false],
    [{ rule: 'renju' }, true],
    [{ rule: 'caro' }, false],
    [{ komi: 1 }, false],
  ])('options with %j are valid: %s', (change, valid) => {
    expect(options.safeParse({ ...classic, ...change }).success).toBe(valid);
  });

  test.each([
    [place(-1, 99), true],
    [{ ...UNDO, note: 'ignored' }, true],
    [place(0.5, 0), false],
    [place('1', 0), false],
    [choose('red'), false],
    [{ type: 'pass' }, false],
  ])('action %j has a valid shape: %s', (value, valid) => {
    expect(action.safeParse(value).success).toBe(valid);
  });
});
