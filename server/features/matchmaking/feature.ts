import { defineFeature } from '../../core/feature.ts';
import { matches } from '../matches/feature.ts';
import { players } from '../players/feature.ts';
import { social } from '../social/feature.ts';
import { ABORTS, countAbort } from './aborts.ts';
import { CHALLENGE, trackChallenge } from './challenges.ts';
import { matchmakingHandlers, type MatchMaker } from './handlers.ts';
import { Invitations, isClosedTo, MATCH_CREATION } from './invitations.ts';
import { LAST_MEETING } from './ladder.ts';
import { MatchLimits } from './match-limits.ts';
import { OFFERS, trackOffers } from './offers.ts';
import { endOtherPlans } from './other-plans.ts';
import { QueueNotices } from './queue-notices.ts';
import { PAIRING_PAUSE_MS, QuickMatch } from './quick-match.ts';
import { Rematches } from './rematches.ts';
import { invitationPreviews, matchmakingRoutes } from './routes.ts';
import { termsRoutes } from './terms.ts';
import { forgetDroppedTicket, TICKET } from './tickets.ts';

/** How two players come to a match: invitations, challenges, quick match and rematches. */
export const matchmaking = defineFeature({
  kinds: [MATCH_CREATION, TICKET, LAST_MEETING, ABORTS, CHALLENGE, OFFERS],
  effects: [trackOffers, endOtherPlans, trackChallenge, countAbort],
  start(core) {
    const { store, time, limits } = core;
    const matchLimits = new MatchLimits(store, limits);
    const parts = { ...core, ...matches.of(core), matchLimits };
    const invitations = new Invitations(parts);
    const rematches = new Rematches(parts);
    const quickMatch = new QuickMatch(parts);
    const queueNotices = new QueueNotices({ ...parts, quickMatch });
    const makers: MatchMaker[] = [];
    players.of(core).evictions.add((id) => quickMatch.leave(id));
    players.of(core).evictions.add((id) => invitations.cancelChallengesTo(id));
    parts.visibility.hideWhen((match, { playerId }) => isClosedTo(store, match, playerId));
    players.of(core).evictions.add((id) => rematches.withdrawAll(id));
    social.of(core).onBlock.push((blocked, blocker) => rematches.lapseThoseTo(blocked, blocker));
    return {
      services: { matchLimits, quickMatch, makers },
      requests: matchmakingHandlers({ ...parts, invitations, rematches, quickMatch, queueNotices, makers }),
      routes: {
        ...matchmakingRoutes(invitations, quickMatch, parts.views),
        ...termsRoutes(store, time, parts.matches),
      },
      previews: invitationPreviews(invitations, parts.views),
      timers: {
        [OFFERS.name]: (id) => rematches.review(id),
        [TICKET.name]: (id) => forgetDroppedTicket(store, id, time.now()),
      },
      chores: { pairing: { pauseMs: PAIRING_PAUSE_MS, run: quickMatch.sweep } },
    };
  },
});
