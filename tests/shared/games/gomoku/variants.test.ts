import gomoku from '../../../../shared/games/gomoku/game.ts';
import { foulOf } from '../../../../shared/games/gomoku/renju.ts';
import { boardOf, rules } from '../../../../shared/games/gomoku/rules.ts';
import { act, drawnGame, place, play, start, UNDO } from './positions.ts';

const SPARE = [0, 2, 4, 6, 8, 10, 12, 14, 16].flatMap((x) => [15, 17].map((y) => [x, y]));

/** Draws three points in from the corner. `*` is the next stone, and spare stones far away make it `mover`'s turn. */
function setUp(rule, mover, ...rows) {
  const marked = (mark) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === mark ? [[x + 3, y + 3]] : [])));
  const [black, white, spare] = [marked('x'), marked('o'), [...SPARE]];
  const lead = mover === 'white' ? 1 : 0;
  while (black.length - white.length !== lead)
    (black.length - white.length < lead ? black : white).push(spare.pop());
  const moves = black.flatMap((stone, index) => [stone, ...white.slice(index, index + 1)]);
  const state = start({ rule });
  return { state: { ...state, ...boardOf(state.options, moves) }, point: marked('*')[0] };
}

test.each([
  ['exact', 'black', 'xx*xx', 5],
  ['exact', 'black', 'xxx*xx', undefined],
  ['exact', 'white', 'ooo*oo', undefined],
  ['renju', 'black', 'xx*xx', 5],
  ['renju', 'white', 'ooo*oo', 6],
])('under %s, %s playing %s wins with a line of %s', (rule, mover, row, length) => {
  const { state, point } = setUp(rule, mover, row);
  expect(play(state, point).line?.length).toBe(length);
});

test.each(['exact', 'renju'])('under %s, a stone that makes both five and six wins with the five', (rule) => {
  const { state, point } = setUp(rule, 'black', 'xxx*xx', '...x', '...x', '...x', '...x');
  expect(play(state, point).line).toEqual([3, 4, 5, 6, 7].map((y) => [6, y]));
});

test.each([
  ['six', 'overline', ['xxx*xx']],
  ['two threes', 'double_three', ['*xx', 'x', 'x']],
  ['two broken threes', 'double_three', ['*.xx', 'x', '', 'x']],
  ['two fours', 'double_four', ['*xxxo', 'x', 'x', 'x', 'o']],
  ['two fours on a line, of single stones', 'double_four', ['x.x*x.x']],
  ['two fours on a line, of pairs', 'double_four', ['xx.*x.xx']],
  ['two fours on a line, of threes', 'double_four', ['xxx.*.xxx']],
  ['a four and two threes', 'double_three', ['*xxxo', 'xx', 'x.x']],
  ['an open four', null, ['*xxx']],
  ['a four and a three', null, ['*xxx', 'x', 'x']],
  ['a three and a closed three', null, ['*xxo', 'x', 'x']],
  ['a three, and one with no room', null, ['o.*xx.o', '..x', '..x']],
  ['a three, and one that could only grow into six', null, ['x..*xx..x', '...x', '...x']],
  ['a four, and one that could only grow into six', null, ['o*xxx.x', '.x', '.x', '.x']],
  ['a three, and one whose open four would be five', null, ['*x.x', 'x.x', 'x.x', '..x', '..x']],
  ['five and two threes', null, ['*xxxx', 'xx', 'x.x']],
  ['a three, and one whose open four would be two fours', null, ['*x.x', 'x.x', 'x.x', '..x', '..o']],
])('for Renju’s black, %s is %s', (_, foul, rows) => {
  const { state, point } = setUp('renju', 'black', ...rows);
  expect(foulOf(18, state.moves, point)).toBe(foul);
  expect(rules.view(state).forbidden.some((closed) => String(closed) === String(point))).toBe(foul !== null);
  expect(rules.act(state, 0, place(...point))).toMatchObject(
    foul ? { error: { code: 'illegal_move', reason: 'forbidden' } } : { ok: true },
  );
});

test('points are forbidden only in Renju, only while black is to move, and again after an undo', () => {
  const fork = ['*xx', 'x', 'x'];
  expect(rules.view(setUp('exact', 'black', ...fork).state)).not.toHaveProperty('forbidden');
  const { state, point } = setUp('renju', 'black', ...fork);
  const moved = play(state, [12, 0]);
  expect(moved.forbidden).toEqual([]);
  expect(rules.act(moved, 1, place(...point)).ok).toBe(true);
  expect(act(moved, 0, UNDO).forbidden).toEqual([point]);
  expect(gomoku.schemas.state.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
});

test('a match is drawn when black’s only point is forbidden', () => {
  // The top row becomes xxx.xx, and the rest of a drawn board keeps the colours even.
  const rest = drawnGame(9).filter(([x, y]) => y > 0 || x > 6);
  const isBlack = ([x, y]) => (x + 2 * y) % 4 < 2 && !(x === 0 && y === 8);
  const black = [...[0, 1, 2, 4, 5].map((x) => [x, 0]), ...rest.filter(isBlack)];
  const white = [...rest.filter((point) => !isBlack(point)), [6, 0]];
  while (black.length > white.length) white.unshift(black.pop());
  const state = start({ size: 9, rule: 'renju' });
  const board = boardOf(
    state.options,
    black.flatMap((stone, index) => [stone, white[index]]),
  );
  expect(board.forbidden).toEqual([[3, 0]]);
  expect(rules.outcome({ ...state, ...board })).toEqual({ winner: null, reason: 'no_legal_point' });
});

test('a match stored before there was a choice of rules is free-style', () => {
  const { state, point } = setUp('freestyle', 'black', 'xxx*xx');
  const options = { size: 18, opening: 'free', undo: true };
  const upgraded = gomoku.previous.upgradeState({ ...state, options });
  expect(gomoku.previous.upgradeOptions(options)).toEqual(gomoku.presets.classic);
  expect(play(upgraded, point).line).toHaveLength(6);
});
