import type { Pair, Seat } from '../../seat.ts';
import type { Colour, Point } from './board.ts';
import type { GomokuOptions } from './options.ts';

export type GomokuAction =
  { type: 'place'; x: number; y: number } | { type: 'undo' } | { type: 'choose'; colour: Colour };

/** What everyone can see on the table. */
export interface Position {
  moves: readonly Point[];
  /** `null` in Swap2 until the colours are chosen. */
  black: Seat | null;
  /** The seat that places the first stone. */
  opener: Seat;
  line: readonly Point[] | null;
  /** In Renju only: the points closed to black, while black is to move. */
  forbidden?: readonly Point[];
}

export interface GomokuView extends Position {
  canUndo: Pair<boolean>;
  /** Once Swap2's choice is made: how many stones came before it. */
  chosenAfter?: number;
}

export interface GomokuState extends Position {
  options: GomokuOptions;
  botSeat: Seat | null;
  turn: number;
  /** Each seat's stones and choices, less those taken back. */
  movesMade: Pair<number>;
  /** The stones of the opening, which no undo removes. */
  fixedStones: number;
  /** After an undo, the next one waits until the board holds this many stones. */
  stonesBeforeUndo: number;
}
