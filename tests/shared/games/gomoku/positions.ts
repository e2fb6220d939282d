import type { Point } from '../../../../shared/games/gomoku/board.ts';
import { PRESETS, type GomokuOptions } from '../../../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../../../shared/games/gomoku/phase.ts';
import { rules } from '../../../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuState } from '../../../../shared/games/gomoku/state.ts';
import type { Seat } from '../../../../shared/seat.ts';

export const UNDO = { type: 'undo' } as const;
export const place = (x: number, y: number) => ({ type: 'place', x, y }) as const;
export const choose = (colour: 'black' | 'white') => ({ type: 'choose', colour }) as const;

export function start(options: Partial<GomokuOptions> = {}, opener: Seat = 0, botSeat: Seat | null = null) {
  return rules.start({ options: { ...PRESETS.classic, ...options }, opener, botSeat });
}

export function act(state: GomokuState, seat: Seat, action: GomokuAction): GomokuState {
  const decision = rules.act(state, seat, action);
  if (!decision.ok) throw new Error(`${JSON.stringify(action)}: ${decision.error.message}`);
  return decision.value;
}

export function play(state: GomokuState, ...moves: Point[]): GomokuState {
  return moves.reduce((next, [x, y]) => act(next, seatToMove(next), place(x, y)), state);
}

export function alternate(black: Point[], white: Point[]): Point[] {
  return black.flatMap((stone, index) => (white[index] ? [stone, white[index]] : [stone]));
}

/** `x` is black and `o` white, with the first character at the top left of the board. */
export function diagram(...rows: string[]): Point[] {
  const stones = (mark: string) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x): Point[] => (cell === mark ? [[x, y]] : [])));
  const [black, white] = [stones('x'), stones('o')];
  if (![0, 1].includes(black.length - white.length)) throw new Error('The colours do not alternate.');
  return alternate(black, white);
}

/** Every five adjacent points of one colour, found by looking at the whole board. */
export function scanForFives(size: number, moves: readonly Point[]): Point[][] {
  const board = Array.from({ length: size }, () => Array<number>(size).fill(-1));
  moves.forEach(([x, y], index) => (board[y][x] = index % 2));
  const fives: Point[][] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (board[y][x] < 0) continue;
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const five = [0, 1, 2, 3, 4].map((i): Point => [x + i * dx, y + i * dy]);
        if (five.every(([px, py]) => board[py]?.[px] === board[y][x])) fives.push(five);
      }
    }
  }
  return fives;
}

/** Pairs of like stones along the rows, shifted from row to row so that no line holds five. */
export function drawnGame(size: number): Point[] {
  const points = Array.from({ length: size ** 2 }, (_, i): Point => [i % size, Math.floor(i / size)]);
  const isBlack = ([x, y]: Point) => (x + 2 * y) % 4 < 2;
  return alternate(
    points.filter(isBlack),
    points.filter((point) => !isBlack(point)),
  );
}
