import type { MatchSummary } from './matches.ts';
import type { QueueCount } from './matchmaking.ts';
import { emptySchema, request } from './rows.ts';
import type { TournamentSummary } from './tournaments.ts';

/** What the home page shows, the same for everyone. */
export interface Lobby {
  online: number;
  queues: QueueCount[];
  open: MatchSummary[];
  live: MatchSummary[];
  tournaments: TournamentSummary[];
}

export const LOBBY_REQUESTS = {
  'lobby:watch': request<object, { lobby: Lobby }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
    subject: 'lobby',
  }),
  'lobby:unwatch': request<object>({ who: 'anyone', budget: 'none', schema: emptySchema, subject: 'lobby' }),
};
