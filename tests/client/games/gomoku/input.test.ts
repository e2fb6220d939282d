import { pointAt } from '../../../../client/games/gomoku/geometry.ts';
import { commandOf, stepped } from '../../../../client/games/gomoku/keys.ts';
import { pointName } from '../../../../shared/games/gomoku/notation/names.ts';

test.each([
  ['ArrowUp', 'ArrowUp', 'up'],
  ['W', 'KeyW', 'up'],
  ['Process', 'KeyA', 'left'],
  ['в', 'KeyD', 'right'],
  ['s', 'Semicolon', 'down'],
  ['o', 'KeyS', undefined],
  [' ', 'Space', 'place'],
  ['Enter', 'NumpadEnter', 'place'],
  ['b', 'KeyB', 'undo'],
  ['Backspace', 'Backspace', 'undo'],
  ['Escape', 'Escape', 'leave'],
  ['Tab', 'Tab', undefined],
])('key %j on %s means %s', (key, code, command) => {
  expect(commandOf({ key, code })).toBe(command);
});

test.each([
  [[0, 3], 'left', [14, 3]],
  [[14, 3], 'right', [0, 3]],
  [[3, 0], 'up', [3, 14]],
  [[3, 14], 'down', [3, 0]],
  [[3, 3], 'down', [3, 4]],
])('the cursor at %j goes %s to %j', (from, arrow, to) => {
  expect(stepped(15, from, arrow)).toEqual(to);
});

test('points are named from the bottom left', () => {
  expect([pointName(15, [0, 14]), pointName(15, [7, 7]), pointName(20, [19, 0])]).toEqual([
    'A1',
    'H8',
    'T20',
  ]);
});

test('a tap on the coordinates is on no point', () => {
  expect([pointAt(15, 0.02, 0.5), pointAt(15, 0.5, 0.98), pointAt(15, 0.96, 0.04)]).toEqual([
    null,
    null,
    [14, 0],
  ]);
});
