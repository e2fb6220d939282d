import { BOT_LEVELS, type BotLevel, type Clock } from '../../games/game.ts';
import { emptySchema, idSchema, request, type WithId, type WithMatch } from './row.ts';

const HOUR_MS = 3_600_000;

export interface CreateRequest {
  game: string;
  preset?: string;
  options?: object;
  clock?: Clock | null;
  opponent?: 'friend' | 'bot' | 'none';
  level?: BotLevel;
  listed?: boolean;
  rated?: boolean;
  daily?: boolean;
  coach?: boolean;
  actionId?: string;
}

export const MATCHMAKING_REQUESTS = {
  'match:create': request<CreateRequest, WithMatch>({
    schema: ({ z, actionId }) =>
      z.object({
        game: z.string(),
        preset: z.string().optional(),
        options: z.record(z.string(), z.unknown()).optional(),
        clock: z
          .object({
            initialMs: z
              .int()
              .min(5000)
              .max(3 * HOUR_MS),
            incrementMs: z.int().min(0).max(60_000),
          })
          .nullish(),
        opponent: z.enum(['friend', 'bot', 'none']).optional(),
        level: z.enum(BOT_LEVELS).optional(),
        listed: z.boolean().optional(),
        rated: z.boolean().optional(),
        daily: z.boolean().optional(),
        coach: z.boolean().optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'match:join': request<{ invite: string }, WithMatch>({
    schema: ({ z, code }) => z.object({ invite: code }),
    retry: 'outage',
  }),
  'match:rematch': request<WithId, WithMatch>({ schema: idSchema, retry: 'outage' }),
  'queue:join': request<{ game: string; preset?: string }>({
    schema: ({ z }) => z.object({ game: z.string(), preset: z.string().optional() }),
    retry: 'outage',
    subject: 'queue',
  }),
  'queue:leave': request<object>({ schema: emptySchema, subject: 'queue' }),
};
