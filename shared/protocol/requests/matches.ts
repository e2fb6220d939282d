import { idSchema, request, type WithId, type WithMatch } from './row.ts';

export const MATCH_REQUESTS = {
  'match:watch': request<WithId, WithMatch>({ schema: idSchema, order: 'match', subject: 'match' }),
  'match:unwatch': request<WithId>({ schema: idSchema, subject: 'match' }),
  'match:act': request<{ id: string; actionId: string; turn: number; action: unknown }, WithMatch>({
    schema: ({ z, code, actionId }) =>
      z.object({ id: code, actionId, turn: z.int(), action: z.looseObject({ type: z.string() }) }),
    order: 'match',
  }),
  'match:resign': request<WithId, WithMatch>({ schema: idSchema, order: 'match' }),
  'match:claim': request<WithId, WithMatch>({ schema: idSchema }),
};
