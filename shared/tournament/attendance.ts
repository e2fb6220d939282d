import type { Attention } from '../protocol/tournaments.ts';
import { otherSeat, perSeat, SEATS, type Pair, type Seat } from '../seat.ts';
import { withResult } from './results.ts';
import { isSelfPaced, matchInPlay, type Pairing, type Entrant, type Header } from './tournament.ts';

export type Holder = NonNullable<Entrant['player']>;

interface Places {
  readonly header: Header;
  readonly entrants: ReadonlyMap<string, Entrant>;
}

function placesOn({ entrants }: Places, pairing: Pairing): Pair<Entrant | undefined> {
  return perSeat((seat) => entrants.get(pairing.entrants[seat] ?? ''));
}

/** Someone had this place, and the organiser has freed it for another device. */
export function isFreed(entrant: Entrant | undefined): boolean {
  return entrant?.isFree === true && entrant.entered !== null;
}

/** Who would sit down at a pairing that has no match in play. */
export function playersFor(tournament: Places, pairing: Pairing): Pair<Holder | null> {
  const places = placesOn(tournament, pairing);
  return perSeat((seat) =>
    places[seat]?.status === 'active' && pairing.waiting?.conceded !== seat ? places[seat].player : null,
  );
}

/**
 * What becomes of a pairing that lacks a player. A freed place, and a winner who is not connected, have the usual time
 * to show up; until then the pairing waits, and the very same value is given back.
 */
export function withoutMatch(
  tournament: Places,
  pairing: Pairing,
  isConnected: (playerId: string) => boolean,
  now: number,
): Pairing {
  const [places, players] = [placesOn(tournament, pairing), playersFor(tournament, pairing)];
  const winner = SEATS.find((seat) => players[seat] && isConnected(players[seat].id)) ?? null;
  const isAwaited = (seat: Seat): boolean =>
    seat !== winner &&
    seat !== pairing.waiting?.conceded &&
    (players[seat] !== null || isFreed(places[seat]));
  const waiting = pairing.waiting ?? { until: now + tournament.header.showUpMs, conceded: null };
  if (now >= waiting.until || !SEATS.some(isAwaited)) return withResult(pairing, 'forfeit', winner, now);
  return pairing.waiting ? pairing : { ...pairing, waiting };
}

/** How a match in play must change to agree with the places on its pairing. */
export type Mend = { match: string } & ({ removed: Pair<boolean> } | { players: Pair<Holder | null> });

/** In `players`, a seat that keeps its player is `null`. */
export function mendOf(tournament: Places, pairing: Pairing): Mend | null {
  const match = matchInPlay(pairing);
  if (match === null) return null;
  const places = placesOn(tournament, pairing);
  const removed = perSeat((seat) => places[seat]?.status === 'removed');
  if (removed.includes(true)) return { match, removed };
  const ids = perSeat((seat) => places[seat]?.player?.id ?? pairing.players[seat]);
  // Someone who has crossed over from a freed place waits until it is taken, since nobody plays themselves.
  const players = perSeat((seat) =>
    ids[seat] === pairing.players[seat] || ids[seat] === ids[otherSeat(seat)]
      ? null
      : (places[seat]?.player ?? null),
  );
  return (players[0] ?? players[1]) ? { match, players } : null;
}

/** Why the organiser should look at a place that is still in the tournament, if they should. */
export function problemOf(
  header: Header,
  entrant: Entrant,
  pairing: Pairing | undefined,
  isOffline: boolean,
): Attention['problem'] | null {
  // Before the start, a roster's freed place is like any other. After the end, only a roster's lacks its rank.
  if (isFreed(entrant)) return header.status === (header.hasRoster ? 'open' : 'over') ? null : 'freed';
  if (header.status !== 'running') return null;
  if (isOffline && pairing && !pairing.result && !isSelfPaced(header)) return 'offline';
  return entrant.pausedBy === 'forfeit' ? 'forfeited' : null;
}
