import type { Colour } from '../../../shared/games/gomoku/board.ts';
import type { Opening, Rule } from '../../../shared/games/gomoku/options.ts';
import type { Foul } from '../../../shared/games/gomoku/renju.ts';
import type { IllegalMove } from '../../../shared/games/gomoku/rules.ts';
import { msg, type Message } from '../../kit/i18n/text.ts';
import type { Arrow } from './keys.ts';

export const COLOUR_NAMES: Record<Colour, Message> = {
  black: msg('Black'),
  white: msg('White'),
};

export const TAKE_COLOUR: Record<Colour, Message> = {
  black: msg('Take black'),
  white: msg('Take white'),
};

export const TAKES_COLOUR: Record<Colour, Message> = {
  black: msg('Takes black'),
  white: msg('Takes white'),
};

export const FOULS: Record<Foul, Message> = {
  double_three: msg('Forbidden: two open threes'),
  double_four: msg('Forbidden: two fours'),
  overline: msg('Forbidden: six or more'),
};

export const OPENING_NAMES: Record<Opening, Message> = {
  free: msg('Free'),
  swap2: msg('Swap2'),
};

export const RULE_NAMES: Record<Rule, Message> = {
  freestyle: msg('Five or more'),
  exact: msg('Exactly five'),
  renju: msg('Renju', { context: 'rule' }),
};

export const AIM: Record<Arrow, Message> = {
  left: msg('Aim left'),
  up: msg('Aim up'),
  down: msg('Aim down'),
  right: msg('Aim right'),
};

export const REASONS = {
  full_board: msg('The board is full'),
  no_legal_point: msg('Black has no legal point'),
};

export const ILLEGAL_MOVES: Record<IllegalMove | 'undo_limit', Message> = {
  undo_limit: msg('No more undos in this match.'),
  off_board: msg('That point is off the board.'),
  occupied: msg('That point is taken.'),
  forbidden: msg('That point is forbidden to black.'),
  must_choose: msg('Choose a colour first.'),
  no_choice: msg('There is no colour to choose now.'),
  undo_off: msg('This match is played without undo.'),
  undo_opening: msg('The opening stones cannot be taken back.'),
  undo_answered: msg('Your opponent has already moved.'),
  undo_again: msg('Both sides must move before another undo.'),
};
