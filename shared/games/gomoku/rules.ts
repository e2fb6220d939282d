import { accept, refuse, type Decision, type Refused } from '../../protocol/errors.ts';
import { otherSeat, perSeat, withSeat, type Seat } from '../../seat.ts';
import type { Outcome, Rules, Setup } from '../game.ts';
import { colourAt, isOnBoard, winningLine, type Colour, type Point } from './board.ts';
import type { GomokuOptions } from './options.ts';
import { mayChoose, phaseOf, seatToMove } from './phase.ts';
import type { GomokuAction, GomokuState, GomokuView } from './state.ts';

const ILLEGAL_MOVES = {
  off_board: 'That point is off the board.',
  occupied: 'That point is taken.',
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

function start({
  options,
  opener,
  botSeat,
}: Pick<Setup<GomokuOptions>, 'options' | 'opener' | 'botSeat'>): GomokuState {
  return {
    options,
    opener,
    botSeat,
    moves: [],
    black: options.opening === 'free' ? opener : null,
    line: null,
    turn: 0,
    movesMade: [0, 0],
    fixedStones: 2,
    stonesBeforeUndo: 0,
  };
}

function outcome(state: GomokuState): Outcome | null {
  if (state.line) return { winner: otherSeat(seatToMove(state)), reason: 'five' };
  return state.moves.length === state.options.size ** 2 ? { winner: null, reason: 'full_board' } : null;
}

function afterMove(state: GomokuState, seat: Seat): GomokuState {
  const movesMade = withSeat(state.movesMade, seat, state.movesMade[seat] + 1);
  return { ...state, turn: state.turn + 1, movesMade };
}

function place(state: GomokuState, seat: Seat, point: Point): Decision<GomokuState> {
  if (phaseOf(state) === 'choose') return illegal('must_choose');
  if (!isOnBoard(state.options.size, point)) return illegal('off_board');
  if (colourAt(state.moves, point)) return illegal('occupied');
  const moves = [...state.moves, point];
  return accept({ ...afterMove(state, seat), moves, line: winningLine(moves) });
}

function choose(state: GomokuState, seat: Seat, colour: Colour): Decision<GomokuState> {
  if (!mayChoose(state)) return illegal('no_choice');
  const black = colour === 'black' ? seat : otherSeat(seat);
  return accept({ ...afterMove(state, seat), black, fixedStones: state.moves.length });
}

function undo(state: GomokuState, seat: Seat): Decision<GomokuState> {
  const answered = seatToMove(state) === seat;
  const kept = state.moves.length - (answered ? 2 : 1);
  if (!state.options.undo) return illegal('undo_off');
  if (state.black === null || kept < state.fixedStones) return illegal('undo_opening');
  if (state.moves.length < state.stonesBeforeUndo) return illegal('undo_again');
  if (answered && state.botSeat !== otherSeat(seat)) return illegal('undo_answered');
  return accept({
    ...state,
    moves: state.moves.slice(0, kept),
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
  const { moves, black, opener, line } = state;
  return { moves, black, opener, line, canUndo: perSeat((seat) => act(state, seat, { type: 'undo' }).ok) };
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
