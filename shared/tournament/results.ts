import type { Match } from '../match/match.ts';
import { perSeat, SEATS, type Seat } from '../seat.ts';
import { POINTS } from './formats.ts';
import type { Board } from './tournament.ts';

const KNOCKOUT_DRAWS = 3;

export type StoredResultKind = NonNullable<Board['result']>['kind'];

const UNPLAYED: readonly StoredResultKind[] = ['forfeit', 'decided', 'aborted'];

/** No winner is a draw if the board was played or decided. Otherwise both score 0. */
export function withResult(board: Board, kind: StoredResultKind, winner: Seat | null, at: number): Board {
  const { win, draw, bye } = POINTS[board.format];
  const shared = kind === 'played' || kind === 'decided' ? draw : 0;
  const points = perSeat((seat) =>
    winner === null ? shared : winner !== seat ? 0 : kind === 'bye' ? bye : win,
  );
  return { ...board, isSeated: false, waiting: undefined, result: { kind, points, at } };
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

/** The board once this match has ended on it, and which seats failed to play. */
export function boardAfter(
  board: Board,
  { result, endedBy, settings }: Pick<Match, 'result' | 'endedBy' | 'settings'>,
  isRemoved: (seat: Seat) => boolean,
  now: number,
): { after: Board; atFault: (seat: Seat) => boolean } {
  const kind = UNPLAYED.find((each) => each === result?.reason) ?? 'played';
  const winner = result?.winner ?? null;
  // A last move can get in between a removal and the forfeit that follows it.
  if (kind === 'played' && SEATS.some(isRemoved)) {
    const after = withResult(board, 'forfeit', SEATS.find((seat) => !isRemoved(seat)) ?? null, now);
    return { after, atFault: isRemoved };
  }
  if (kind === 'forfeit' && winner === null && endedBy) {
    // One side gave up while the other was not there yet, and still has the usual time to come.
    const waiting = { until: now + settings.openingLimitMs, conceded: endedBy.seat };
    return { after: { ...board, isSeated: false, waiting }, atFault: (seat) => seat === endedBy.seat };
  }
  return {
    after: afterMatch(board, kind, winner, now),
    atFault: (seat) => kind === 'forfeit' && seat !== winner,
  };
}

export function winningSeat({ result }: Board): Seat | null {
  if (!result || result.points[0] === result.points[1]) return null;
  return result.points[0] > result.points[1] ? 0 : 1;
}
