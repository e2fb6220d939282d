import { otherSeat, type Seat } from '../../seat.ts';
import { colourOfMove, type Colour } from './board.ts';
import type { Position } from './state.ts';

/** The steps of Swap2 in order, then ordinary play. */
export type Phase = 'first_three' | 'choose_or_add' | 'add_second' | 'choose' | 'play';

export function phaseOf({ black, moves }: Position): Phase {
  if (black !== null) return 'play';
  if (moves.length < 3) return 'first_three';
  if (moves.length === 3) return 'choose_or_add';
  return moves.length === 4 ? 'add_second' : 'choose';
}

export function mayChoose(position: Position): boolean {
  const phase = phaseOf(position);
  return phase === 'choose_or_add' || phase === 'choose';
}

export function nextColour({ moves }: Position): Colour {
  return colourOfMove(moves.length);
}

export function seatToMove(position: Position): Seat {
  const { black, opener } = position;
  if (black !== null) return nextColour(position) === 'black' ? black : otherSeat(black);
  const phase = phaseOf(position);
  return phase === 'first_three' || phase === 'choose' ? opener : otherSeat(opener);
}

export function colourOfSeat({ black }: Position, seat: Seat): Colour | null {
  if (black === null) return null;
  return seat === black ? 'black' : 'white';
}
