import type { Match } from '../match/match.ts';
import { perSeat, SEATS, type Seat } from '../seat.ts';
import { POINTS } from './formats.ts';
import type { Outcome, Pairing } from './tournament.ts';

const KNOCKOUT_DRAWS = 3;

export type StoredResultKind = Outcome['kind'];

const UNPLAYED: readonly StoredResultKind[] = ['forfeit', 'decided', 'aborted'];

/** No winner is a draw if the pairing was played or decided. Otherwise both score 0. */
export function withResult(
  pairing: Pairing,
  kind: StoredResultKind,
  winner: Seat | null,
  at: number,
): Pairing {
  const { win, draw, bye } = POINTS[pairing.format];
  const shared = kind === 'played' || kind === 'decided' ? draw : 0;
  const points = perSeat((seat) =>
    winner === null ? shared : winner !== seat ? 0 : kind === 'bye' ? bye : win,
  );
  return { ...pairing, isSeated: false, waiting: undefined, result: { kind, points, at } };
}

/** The pairing once its match has ended. After a draw in a knock-out it waits for another, which the other opens. */
export function afterMatch(
  pairing: Pairing,
  kind: StoredResultKind,
  winner: Seat | null,
  at: number,
): Pairing {
  const [first, second] = pairing.entrants;
  const [firstSeed, secondSeed] = pairing.bracket?.seeds ?? [0, null];
  if (!pairing.bracket || second === null || secondSeed === null || kind !== 'played' || winner !== null)
    return withResult(pairing, kind, winner, at);
  if (pairing.matches.length >= KNOCKOUT_DRAWS)
    return withResult(pairing, kind, firstSeed < secondSeed ? 0 : 1, at);
  return {
    ...pairing,
    isSeated: false,
    entrants: [second, first],
    bracket: { slot: pairing.bracket.slot, seeds: [secondSeed, firstSeed] },
  };
}

/** The pairing once this match has ended on it, and which seats failed to play. */
export function pairingAfter(
  pairing: Pairing,
  { result, endedBy, settings }: Pick<Match, 'result' | 'endedBy' | 'settings'>,
  isRemoved: (seat: Seat) => boolean,
  now: number,
): { after: Pairing; atFault: (seat: Seat) => boolean } {
  const kind = UNPLAYED.find((each) => each === result?.reason) ?? 'played';
  const winner = result?.winner ?? null;
  // A last move can get in between a removal and the forfeit that follows it.
  if (kind === 'played' && SEATS.some(isRemoved)) {
    const after = withResult(pairing, 'forfeit', SEATS.find((seat) => !isRemoved(seat)) ?? null, now);
    return { after, atFault: isRemoved };
  }
  if (kind === 'forfeit' && winner === null && endedBy) {
    // One side gave up while the other was not there yet, and still has the usual time to come.
    const waiting = { until: now + settings.openingLimitMs, conceded: endedBy.seat };
    return { after: { ...pairing, isSeated: false, waiting }, atFault: (seat) => seat === endedBy.seat };
  }
  return {
    after: afterMatch(pairing, kind, winner, now),
    atFault: (seat) => kind === 'forfeit' && seat !== winner,
  };
}

export function winningSeat({ result }: { result: Outcome | null }): Seat | null {
  if (!result || result.points[0] === result.points[1]) return null;
  return result.points[0] > result.points[1] ? 0 : 1;
}
