import { perSeat, type Seat } from '../seat.ts';
import { POINTS } from './formats.ts';
import type { Board } from './tournament.ts';

const KNOCKOUT_DRAWS = 3;

export type StoredResultKind = NonNullable<Board['result']>['kind'];

/** No winner is a draw if the board was played or decided. Otherwise both score 0. */
export function withResult(board: Board, kind: StoredResultKind, winner: Seat | null, at: number): Board {
  const { win, draw, bye } = POINTS[board.format];
  const shared = kind === 'played' || kind === 'decided' ? draw : 0;
  const points = perSeat((seat) =>
    winner === null ? shared : winner !== seat ? 0 : kind === 'bye' ? bye : win,
  );
  return { ...board, isSeated: false, result: { kind, points, at } };
}

/** The board once its match has ended. After a draw in a knock-out it waits for another, which the other opens. */
export function afterMatch(board: Board, kind: StoredResultKind, winner: Seat | null, at: number): Board {
  const [first, second] = board.entrants;
  const [firstSeed, secondSeed] = board.bracket?.seeds ?? [0, null];
  if (!board.bracket || second === null || secondSeed === null || kind !== 'played' || winner !== null)
    return withResult(board, kind, winner, at);
  if (board.matches.length >= KNOCKOUT_DRAWS)
    return withResult(board, kind, firstSeed < secondSeed ? 0 : 1, at);
  return {
    ...board,
    isSeated: false,
    entrants: [second, first],
    bracket: { slot: board.bracket.slot, seeds: [secondSeed, firstSeed] },
  };
}

export function winningSeat({ result }: Board): Seat | null {
  if (!result || result.points[0] === result.points[1]) return null;
  return result.points[0] > result.points[1] ? 0 : 1;
}
