import type { Seat } from '../seat.ts';
import type { Profile } from './players.ts';
import type { Tally } from './rankings.ts';
import { list, request, route, routeWith, type PageQuery, type WithId } from './rows.ts';

export const REACTIONS = ['hello', 'good_luck', 'nice', 'oops', 'thinking', 'good_game', 'thanks'] as const;

export type Reaction = (typeof REACTIONS)[number];

export interface SentReaction {
  /** The match. */
  id: string;
  seat: Seat;
  reaction: Reaction;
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

export const SOCIAL_REQUESTS = {
  'match:react': request<WithId & { reaction: Reaction }>({
    who: 'match',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, reaction: z.enum(REACTIONS) }),
    retry: 'outage',
  }),
  'player:block': request<WithId & { blocked: boolean }>({
    who: 'anyone',
    budget: 'notes',
    isMetered: true,
    schema: ({ z }) => z.object({ id: z.string().max(64), blocked: z.boolean() }),
    retry: 'outage',
  }),
};

export const SOCIAL_ROUTES = {
  'players/:id/opponents': list(
    routeWith<{ opponents: Opponent[] }, PageQuery>('anyone', ({ page }) => page(10)),
  ),
  'players/:id/versus/:other': route<Versus>('anyone'),
};
