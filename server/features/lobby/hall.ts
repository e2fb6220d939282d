import type { RouteHandlers } from '../../core/http/api.ts';
import type { TimerHandler } from '../../core/cluster/timers.ts';
import type { InboxParts } from '../inbox/inbox-topic.ts';
import { Inboxes } from '../inbox/inboxes.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import { OFFERS } from '../matchmaking/offers.ts';
import type { Rematches } from '../matchmaking/rematches.ts';
import { termsRoutes } from '../matchmaking/terms.ts';
import { forgetDroppedTicket, TICKET } from '../matchmaking/tickets.ts';
import { Reactions } from '../social/reactions.ts';
import { socialRoutes } from '../social/routes.ts';
import { hallHandlers } from './handlers.ts';
import { LobbyFeed, type LobbyParts } from './lobby.ts';

interface Parts extends InboxParts, LobbyParts {
  limits: Limits;
  matchTopics: MatchTopics;
  rematches: Rematches;
}

interface Hall {
  handlers: ReturnType<typeof hallHandlers>;
  routes: RouteHandlers<'matches/:id/terms' | 'players/:id/versus/:other' | 'players/:id/opponents'>;
  timers: Record<string, TimerHandler>;
}

/** Wires the lobby, the inboxes, and what passes between players outside their moves. */
export function addHall(parts: Parts): Hall {
  const { store, time, hints, limits, presence, matches, matchTopics, rematches } = parts;
  const reactions = new Reactions({ store, hints, limits, matches, matchTopics });
  const [lobby, inboxes] = [new LobbyFeed(parts), new Inboxes(parts)];
  return {
    handlers: hallHandlers({ store, limits, lobby, inboxes, reactions, rematches }),
    routes: { ...termsRoutes(store, time, matches), ...socialRoutes(store, presence) },
    timers: {
      [OFFERS.name]: (id) => rematches.review(id),
      [TICKET.name]: (id) => forgetDroppedTicket(store, id, time.now()),
    },
  };
}
