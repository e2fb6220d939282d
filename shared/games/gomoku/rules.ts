import { accept, refuse, type Decision, type Refused } from '../../protocol/errors.ts';
import { otherSeat, perSeat, withSeat, type Seat } from '../../seat.ts';
import type { Rules, Setup } from '../game.ts';
import type { Outcome } from '../outcome.ts';
import { colourAt, isOnBoard, isSamePoint, winningLine, type Colour, type Point } from './board.ts';
import type { GomokuOptions } from './options.ts';
import { mayChoose, phaseOf, seatToMove } from './phase.ts';
import { forbiddenPoints } from './renju.ts';
import type { GomokuAction, GomokuState, GomokuView, Position } from './state.ts';

const ILLEGAL_MOVES = {
  off_board: 'That point is off the board.',
  occupied: 'That point is taken.',
  forbidden: 'Black may not make two threes, two fours, or six in a row.',
  must_choose: 'Choose a colour first.',
  no_choice: 'There is no colour to choose now.',
  undo_off: 'This match is played without undo.',
  undo_opening: 'The stones of the opening cannot be taken back.',
  undo_answered: 'Your opponent has already moved.',
  undo_again: 'After an undo, both sides must move before the next one.',
};

/** The `reason` of an `illegal_move`. */
export type IllegalMove = keyof typeof ILLEGAL_MOVES;

function illegal(reason: IllegalMove): Refused {
  return refuse('illegal_move', ILLEGAL_MOVES[reason], { reason });
}

/** The part of a position that follows from its stones. */
export function boardOf(
  { size, rule }: Pick<GomokuOptions, 'size' | 'rule'>,
  moves: readonly Point[],
): Pick<Position, 'moves' | 'line' | 'forbidden'> {
  const line = winningLine(moves, rule);
  if (rule !== 'renju') return { moves, line };
  return { moves, line, forbidden: line || moves.length % 2 === 1 ? [] : forbiddenPoints(size, moves) };
}

function start({
  options,
  opener,
  botSeat,
}: Pick<Setup<GomokuOptions>, 'options' | 'opener' | 'botSeat'>): GomokuState {
  return {
    options,
    opener,
    botSeat,
    ...boardOf(options, []),
    black: options.opening === 'free' ? opener : null,
    turn: 0,
    movesMade: [0, 0],
    fixedStones: 2,
    stonesBeforeUndo: 0,
  };
}

function outcome(state: GomokuState): Outcome | null {
  if (state.line) return { winner: otherSeat(seatToMove(state)), reason: 'five' };
  const empty = state.options.size ** 2 - state.moves.length;
  if (empty === 0) return { winner: null, reason: 'full_board' };
  return empty === state.forbidden?.length ? { winner: null, reason: 'no_legal_point' } : null;
}

function afterMove(state: GomokuState, seat: Seat): GomokuState {
  const movesMade = withSeat(state.movesMade, seat, state.movesMade[seat] + 1);
  return { ...state, turn: state.turn + 1, movesMade };
}

function place(state: GomokuState, seat: Seat, point: Point): Decision<GomokuState> {
  if (phaseOf(state) === 'choose') return illegal('must_choose');
  if (!isOnBoard(state.options.size, point)) return illegal('off_board');
  if (colourAt(state.moves, point)) return illegal('occupied');
  if (state.forbidden?.some((closed) => isSamePoint(closed, point))) return illegal('forbidden');
  return accept({ ...afterMove(state, seat), ...boardOf(state.options, [...state.moves, point]) });
}

function choose(state: GomokuState, seat: Seat, colour: Colour): Decision<GomokuState> {
  if (!mayChoose(state)) return illegal('no_choice');
  const black = colour === 'black' ? seat : otherSeat(seat);
  return accept({ ...afterMove(state, seat), black, fixedStones: state.moves.length });
}

function stonesAfterUndo(state: GomokuState, seat: Seat): number {
  return state.moves.length - (seatToMove(state) === seat ? 2 : 1);
}

function objectionToUndo(state: GomokuState, seat: Seat): IllegalMove | null {
  if (!state.options.undo) return 'undo_off';
  if (state.black === null || stonesAfterUndo(state, seat) < state.fixedStones) return 'undo_opening';
  if (state.moves.length < state.stonesBeforeUndo) return 'undo_again';
  return seatToMove(state) === seat && state.botSeat !== otherSeat(seat) ? 'undo_answered' : null;
}

function undo(state: GomokuState, seat: Seat): Decision<GomokuState> {
  const objection = objectionToUndo(state, seat);
  if (objection) return illegal(objection);
  const answered = seatToMove(state) === seat;
  const kept = stonesAfterUndo(state, seat);
  return accept({
    ...state,
    ...boardOf(state.options, state.moves.slice(0, kept)),
    turn: state.turn + 1,
    movesMade: perSeat((mover) => state.movesMade[mover] - (mover === seat || answered ? 1 : 0)),
    stonesBeforeUndo: kept + 2,
  });
}

function act(state: GomokuState, seat: Seat, action: GomokuAction): Decision<GomokuState> {
  // Play on one device has no match engine in front of the rules.
  if (outcome(state)) return refuse('match_over', 'The match is over.');
  if (action.type === 'undo') return undo(state, seat);
  if (seat !== seatToMove(state)) return refuse('wrong_turn', 'It is your opponent’s move.');
  return action.type === 'place'
    ? place(state, seat, [action.x, action.y])
    : choose(state, seat, action.colour);
}

function view(state: GomokuState): GomokuView {
  const { moves, black, opener, line, forbidden } = state;
  const canUndo = perSeat((seat) => !outcome(state) && !objectionToUndo(state, seat));
  const isChosen = state.options.opening === 'swap2' && black !== null;
  return {
    moves,
    black,
    opener,
    line,
    canUndo,
    ...(forbidden && { forbidden }),
    ...(isChosen && { chosenAfter: state.fixedStones }),
  };
}

export const rules = {
  start,
  act,
  outcome,
  view,
  turn: (state) => state.turn,
  toAct: (state, seat) => !outcome(state) && seatToMove(state) === seat,
  movesMade: (state, seat) => state.movesMade[seat],
} satisfies Rules<GomokuOptions, GomokuState, GomokuAction, GomokuView>;
