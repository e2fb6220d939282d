import { BOT_LEVELS, type BotLevel } from '../games/game.ts';
import type { Clock } from '../games/meta.ts';
import type { MatchView, WithMatch } from './matches.ts';
import { emptySchema, request, idSchema, route, routeWith, type WithId } from './rows.ts';

/** What will hold for someone who takes a free seat. */
export interface Terms {
  rated: boolean;
  listed: boolean;
  claimable: boolean;
  /** Once a match that can have a rematch is over: whether one that began now would be rated. */
  rematchRated?: boolean;
}

export interface QueueCount {
  game: string;
  preset: string;
  waiting: number;
}

export interface CreateRequest {
  game: string;
  preset?: string;
  options?: object;
  /** `initialMs` and `incrementMs`, or `daysPerMove`. */
  clock?: Partial<Clock> | null;
  opponent?: 'friend' | 'bot' | 'none';
  level?: BotLevel;
  /** Against a bot: the seat that opens. The player's is 0. */
  opener?: 0 | 1;
  listed?: boolean;
  rated?: boolean;
  daily?: boolean;
  coach?: boolean;
  /** Anyone may take the seat from the lobby. */
  open?: boolean;
  /** The id of the only player who may take the seat. */
  challenge?: string;
  actionId?: string;
}

export const MATCHMAKING_REQUESTS = {
  'match:create': request<CreateRequest, WithMatch>({
    who: 'anyone',
    budget: 'matches',
    isMetered: true,
    schema: ({ z, actionId }) =>
      z.object({
        game: z.string(),
        preset: z.string().optional(),
        options: z.record(z.string(), z.unknown()).optional(),
        clock: z
          .object({
            initialMs: z.int().min(5000).optional(),
            incrementMs: z.int().min(0).max(60_000).optional(),
            daysPerMove: z.int().min(1).max(14).optional(),
          })
          .nullish(),
        opponent: z.enum(['friend', 'bot', 'none']).optional(),
        level: z.enum(BOT_LEVELS).optional(),
        opener: z.literal([0, 1]).optional(),
        listed: z.boolean().optional(),
        rated: z.boolean().optional(),
        daily: z.boolean().optional(),
        coach: z.boolean().optional(),
        open: z.boolean().optional(),
        challenge: z.string().max(64).optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'match:join': request<{ invite: string }, WithMatch>({
    who: 'anyone',
    budget: 'matches',
    isMetered: true,
    schema: ({ z, code }) => z.object({ invite: code }),
    retry: 'outage',
  }),
  'match:accept': request<WithId, WithMatch>({
    who: 'match',
    budget: 'matches',
    isMetered: true,
    schema: idSchema,
    retry: 'outage',
  }),
  'match:decline': request<WithId, WithMatch>({ who: 'match', budget: 'none', schema: idSchema }),
  'match:rematch': request<WithId & { withdraw?: boolean }, WithMatch>({
    who: 'match',
    budget: 'matches',
    isMetered: true,
    schema: ({ z, code }) => z.object({ id: code, withdraw: z.boolean().optional() }),
    retry: 'outage',
  }),
  'queue:join': request<{ game: string; preset?: string; ladder?: boolean; resume?: boolean }>({
    who: 'anyone',
    budget: 'matches',
    isMetered: true,
    schema: ({ z }) =>
      z.object({
        game: z.string(),
        preset: z.string().optional(),
        ladder: z.boolean().optional(),
        resume: z.boolean().optional(),
      }),
    retry: 'outage',
    subject: 'queue',
  }),
  'queue:leave': request<object>({ who: 'anyone', budget: 'none', schema: emptySchema, subject: 'queue' }),
};

export type MatchmakingRequestName = keyof typeof MATCHMAKING_REQUESTS;

export const MATCHMAKING_ROUTES = {
  queue: route<{ queues: QueueCount[] }>('anyone'),
  'invites/:invite': route<{ match: MatchView }>('anyone'),
  'matches/:id/terms': routeWith<{ terms: Terms }, { player?: string }>('match', ({ z }) =>
    z.object({ player: z.string().max(64).optional() }),
  ),
};
