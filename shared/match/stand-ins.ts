import type { Seat } from '../seat.ts';
import type { Match } from './match.ts';

const SUFFIX = '-entrant';

/** A stand-in has no page, and cannot be challenged or blocked. */
export const isStandIn = (id: string): boolean => id.endsWith(SUFFIX);

export const standInId = (id: string): string => id + SUFFIX;

/** The id that others are told for a seat of an unlisted tournament's match. The real one would lead to the player's page. */
export function standInFor({ origin, settings }: Match, seat: Seat): string | null {
  return origin.kind === 'tournament' && !settings.listed ? standInId(origin.entrants[seat] ?? '') : null;
}
