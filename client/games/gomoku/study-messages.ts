import type { Cause } from '../../../shared/games/gomoku/notation/faults.ts';
import { MAX_BRANCHES } from '../../../shared/games/gomoku/notation/tree.ts';
import { MAX_SIZE, MIN_SIZE } from '../../../shared/games/gomoku/options.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';

export const REVIEW = {
  missedTag: msg('Missed win'),
  allowedTag: msg('Allowed a win'),
  missed: msg(
    'Move {number}: {colour} had a forced win, and played {point}. The review finds none after it.',
  ),
  allowed: msg('Move {number}: after {point}, {colour} has a forced win.'),
};

/** Each is given the part at fault, and its line or move. */
const CAUSES: Record<Cause, Message<'part' | 'number' | 'maxMoves' | 'minSize' | 'maxSize'>> = {
  empty: msg('It holds no moves. Give a PSQ or SGF file, or a list such as h8 i9 j10.'),
  too_long: msg('It is too long. A board holds {maxMoves} moves, variations included.'),
  encoding: msg('It is not UTF-8 text. Save it as UTF-8 and try again.'),
  word: msg('Move {number}: “{part}” is not a point such as H8.'),
  line: msg('Line {number}: “{part}” is not a move.'),
  brackets: msg('Its brackets do not match. It may have been cut short.'),
  size: msg('Its board is {part}. Boards are square, from {minSize} to {maxSize}.'),
  other_game: msg('It records another game ({part}).'),
  rule: msg('Its rule, “{part}”, is not played here.'),
  charset: msg('Its character set, “{part}”, is unknown. Save it as UTF-8, with CA[UTF-8].'),
  colours: msg('Move {number} is a pass, or out of turn. Colours must alternate from black.'),
  off_board: msg('Move {number}: {part} is off the board.'),
  occupied: msg('Move {number}: {part} is taken.'),
  forbidden: msg('Move {number}: {part} is forbidden to black.'),
  after_end: msg('Move {number}: {part} comes after the game is won.'),
};

export function describeFault({
  cause,
  text,
  number,
}: {
  cause: Cause;
  text: string;
  number: number;
}): string {
  return t(CAUSES[cause], {
    part: text,
    number,
    maxMoves: MAX_BRANCHES,
    minSize: MIN_SIZE,
    maxSize: MAX_SIZE,
  });
}
