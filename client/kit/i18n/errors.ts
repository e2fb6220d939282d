import type { ErrorCode } from '../../../shared/protocol/errors.ts';
import { msg, type Message } from './text.ts';

/** What to say for each error code, where a screen has nothing more exact. */
export const ERRORS: Record<ErrorCode, Message> = {
  bad_request: msg('The server did not understand that. Check the settings.'),
  invalid_code: msg('That code does not fit this match’s rules.'),
  illegal_move: msg('That move is not allowed.'),
  wrong_turn: msg('It is not your move.'),
  not_found: msg('Nothing was found. Check the link or code.'),
  not_seated: msg('You are watching this match, not playing it.'),
  seat_taken: msg('Someone else has taken the seat.'),
  match_over: msg('This match is over.'),
  invalid_name: msg('A name has 1 to 24 visible characters.'),
  banned: msg('This player has been removed from the server.'),
  forbidden: msg('You are not allowed to do that.'),
  unknown_token: msg('The server no longer knows this player.'),
  too_early: msg('It is too early for that.'),
  rate_limited: msg('That is too many at once. Wait a moment, or finish a match first.'),
  unavailable: msg('The server cannot be reached just now. Try again shortly.'),
  internal: msg('Something went wrong on the server.'),
};
