import type { Point } from '../../../shared/games/gomoku/board.ts';

const ARROWS = {
  left: [-1, 0],
  up: [0, -1],
  down: [0, 1],
  right: [1, 0],
} as const satisfies Record<string, Point>;

export type Arrow = keyof typeof ARROWS;
export type Command = Arrow | 'place' | 'undo' | 'leave';

const COMMANDS = new Map<string, Command>([
  ['arrowleft', 'left'],
  ['arrowup', 'up'],
  ['arrowdown', 'down'],
  ['arrowright', 'right'],
  ['a', 'left'],
  ['w', 'up'],
  ['s', 'down'],
  ['d', 'right'],
  ['enter', 'place'],
  [' ', 'place'],
  ['b', 'undo'],
  ['backspace', 'undo'],
  ['escape', 'leave'],
]);

export function commandOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): Command | undefined {
  // An input method or a layout in another script hides the letter, but not which key it is on.
  const hidesLetter = code.startsWith('Key') && !/^[ -~]$/.test(key);
  return COMMANDS.get((hidesLetter ? code.slice('Key'.length) : key).toLowerCase());
}

/** The cursor wraps at the edges. */
export function stepped(size: number, [x, y]: Point, arrow: Arrow): Point {
  const [dx, dy] = ARROWS[arrow];
  return [(x + dx + size) % size, (y + dy + size) % size];
}
