import { hasJustStarted } from '../matches/effects.ts';
import { lapseOffers } from './offers.ts';
import { cancelTicket } from './tickets.ts';
import type { MatchEffect } from '../../core/feature.ts';

/**
 * A person who starts a duel no longer wants their place in the queue, or the rematches that they offered. All four
 * reads go together, as one trip to the store. Quick match itself takes the tickets that it pairs.
 */
export const endOtherPlans: MatchEffect = async (draft, match, before) => {
  if (match.settings.solo || !hasJustStarted(match, before)) return match;
  const people = match.seats.flatMap((occupant) => (occupant && !occupant.bot ? occupant.id : []));
  const queued = match.origin.kind === 'quick' ? [] : people;
  await Promise.all([
    ...people.map((id) => lapseOffers(draft, id)),
    ...queued.map((id) => cancelTicket(draft, id, 'duel')),
  ]);
  return match;
};
