import type { Seat } from '../seat.ts';
import type { TournamentSummary } from './tournament-views.ts';
import type { MatchSummary, Profile, QueueCount } from './views.ts';

export const REACTIONS = ['hello', 'good_luck', 'nice', 'oops', 'thinking', 'good_game', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

export interface SentReaction {
  /** The match. */
  id: string;
  seat: Seat;
  reaction: Reaction;
}

/** What the home page shows, the same for everyone. */
export interface Lobby {
  online: number;
  queues: QueueCount[];
  open: MatchSummary[];
  live: MatchSummary[];
  tournaments: TournamentSummary[];
}

export interface Queued {
  game: string;
  preset: string;
  /** After several aborts: how long it is until the player can be paired. */
  heldMs?: number;
}

/** All that waits for one player. */
export interface Inbox {
  player: Profile;
  named: boolean;
  queued: Queued | null;
  matches: MatchSummary[];
  challenges: MatchSummary[];
  rematches: MatchSummary[];
  opponents: Opponent[];
  /** The ids of those whom the player has blocked. */
  blocked: string[];
}

/** What will hold for someone who takes a free seat. */
export interface Terms {
  rated: boolean;
  listed: boolean;
  claimable: boolean;
}

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export interface Versus {
  games: Record<string, Tally>;
}

export interface Opponent {
  player: Profile;
  online: boolean;
  /** ISO 8601: when their last match ended. */
  at: string;
}
