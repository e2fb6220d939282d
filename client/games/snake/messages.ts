import type { Heading } from '../../../shared/games/snake/field.ts';
import type { Crash } from '../../../shared/games/snake/state.ts';
import { msg, type Message } from '../../kit/i18n/text.ts';

export const HEADING_NAMES: Record<Heading, Message> = {
  up: msg('Up'),
  down: msg('Down'),
  left: msg('Left'),
  right: msg('Right'),
};

/** Each follows the name of the snake that crashed. */
export const CRASH_MESSAGES: Record<Crash, Message> = {
  wall: msg('hit the wall.'),
  obstacle: msg('hit an obstacle.'),
  self: msg('bit itself.'),
  opponent: msg('ran into the other snake.'),
  head_on: msg('crashed head-on.'),
};

export const REASONS = {
  time_limit: msg('Three minutes are up'),
  full_board: msg('The snake filled the field'),
};
