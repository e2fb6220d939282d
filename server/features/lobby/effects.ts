import { tellInboxes } from '../inbox/inboxes.ts';
import { hasJustStarted, type MatchEffect } from '../matches/effects.ts';
import { countAbort } from '../matchmaking/aborts.ts';
import { trackChallenge } from '../matchmaking/challenges.ts';
import { lapseOffers, trackOffers } from '../matchmaking/offers.ts';
import { cancelTicket } from '../matchmaking/tickets.ts';
import { tallyResult } from '../social/versus.ts';

/**
 * A person who starts a duel no longer wants their place in the queue, or the rematches that they offered. All four
 * reads go together, as one trip to the store. Quick match itself takes the tickets that it pairs.
 */
const endOtherPlans: MatchEffect = async (draft, match, before) => {
  if (match.settings.solo || !hasJustStarted(match, before)) return match;
  const people = match.seats.flatMap((occupant) => (occupant && !occupant.bot ? occupant.id : []));
  const queued = match.origin.kind === 'quick' ? [] : people;
  await Promise.all([
    ...people.map((id) => lapseOffers(draft, id)),
    ...queued.map((id) => cancelTicket(draft, id, 'duel')),
  ]);
  return match;
};

/** What a match does to its players' tickets, offers, challenges, scores and inboxes. */
export const HALL_EFFECTS: readonly MatchEffect[] = [
  trackOffers,
  endOtherPlans,
  trackChallenge,
  countAbort,
  tallyResult,
  tellInboxes,
];
