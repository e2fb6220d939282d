import type { GroupEvent } from './groups.ts';
import type { MatchSummary, MatchView } from './matches.ts';
import type { Profile } from './players.ts';
import { emptySchema, request } from './rows.ts';
import type { Opponent } from './social.ts';

export interface Queued {
  game: string;
  preset: string;
  /** After several aborts: how long it is until the player can be paired. */
  heldMs?: number;
}

/** An unfinished match, with what tells how soon it needs its player. */
export type OwnMatch = MatchSummary & Pick<MatchView, 'openingMs' | 'drawOffer'>;

/** All that waits for one player. */
export interface Inbox {
  player: Profile;
  named: boolean;
  queued: Queued | null;
  matches: OwnMatch[];
  challenges: MatchSummary[];
  rematches: MatchSummary[];
  /** The matches that ended while the player was not following them, newest first. */
  results: MatchSummary[];
  opponents: Opponent[];
  /** The unfinished events of the player's class or clubs: the running ones, and then the soonest. */
  events: GroupEvent[];
  /** The ids of those whom the player has blocked. */
  blocked: string[];
}

export const INBOX_REQUESTS = {
  'inbox:watch': request<object, { inbox: Inbox }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
    subject: 'inbox',
  }),
  'inbox:unwatch': request<object>({ who: 'anyone', budget: 'none', schema: emptySchema, subject: 'inbox' }),
};
