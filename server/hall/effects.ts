import { tellInboxes } from '../inbox/inboxes.ts';
import type { MatchEffect } from '../matches/effects.ts';
import { countAbort } from '../matchmaking/aborts.ts';
import { trackChallenge } from '../matchmaking/challenges.ts';
import { lapseOffers, trackOffers } from '../matchmaking/offers.ts';
import { dropTickets } from '../matchmaking/tickets.ts';
import { tallyResult } from '../social/versus.ts';

/** What a match does to its players' tickets, offers, challenges, scores and inboxes. */
export const HALL_EFFECTS: readonly MatchEffect[] = [
  trackOffers,
  lapseOffers,
  dropTickets,
  trackChallenge,
  countAbort,
  tallyResult,
  tellInboxes,
];
