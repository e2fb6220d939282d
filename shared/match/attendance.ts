import { perSeat, SEATS, type Pair } from '../seat.ts';
import { forfeit } from './ending.ts';
import { isInOpening, isToAct, revised, type Match, type Occupant } from './match.ts';

/** For a match that nobody asked for. A seat that must act shows by acting that it is there, and the other by following. */
export function awaitingPlayers(match: Match): Match {
  return revised(match, { absent: perSeat((seat) => !isToAct(match, seat)) });
}

/** The id of a player who has just won by forfeit, though nothing in the match shows that they were there. */
export function unseenWinner(before: Match, { result, acted, absent, seats }: Match): string | null {
  if (before.status === 'over' || result?.reason !== 'forfeit' || result.winner === null) return null;
  const { winner } = result;
  return !acted[winner] && (absent[winner] || isToAct(before, winner)) ? (seats[winner]?.id ?? null) : null;
}

export function withoutWinner(match: Match): Match {
  return revised(match, { result: match.result && { ...match.result, winner: null } });
}

/** Those seats lose by forfeit, at any point of the match. For one alone, it stands for their resignation. */
export function expel(match: Match, seats: Pair<boolean>, now: number): Match {
  if (match.status === 'over') return match;
  const [seat, second] = SEATS.filter((each) => seats[each]);
  const endedBy = seat !== undefined && second === undefined ? { seat, request: 'resign' as const } : null;
  return revised(
    forfeit(match, (each) => seats[each], now),
    { endedBy },
  );
}

/** Gives seats of a tournament's match to other players. Clocks run on, but a missing opening action has its full time again. */
export function handOver(match: Match, takers: Pair<Occupant | null>, now: number): Match {
  const { origin } = match;
  const isTaken = perSeat((seat) => takers[seat] !== null && takers[seat].id !== match.seats[seat]?.id);
  const seats = perSeat((seat) => takers[seat] ?? match.seats[seat]);
  if (origin.kind !== 'tournament' || match.status === 'over') return match;
  if (!isTaken.includes(true) || seats[0]?.id === seats[1]?.id) return match;
  const isAwaited = isInOpening(match) && SEATS.some((seat) => isTaken[seat] && isToAct(match, seat));
  return revised(match, {
    seats,
    origin: { ...origin, takenOver: true },
    rated: false,
    version: match.version + 1,
    changedAt: isAwaited ? Math.max(match.changedAt, now) : match.changedAt,
    // The new player's ids may be ones that the old one has used.
    actionIds: perSeat((seat) => (isTaken[seat] ? [] : match.actionIds[seat])),
  });
}
