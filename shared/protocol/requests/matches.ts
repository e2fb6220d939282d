import { idSchema, request, type WithId, type WithMatch } from './row.ts';

/** How often a page sends `match:pulse` while its solo game moves. */
export const PULSE_EVERY_MS = 250;

export const MATCH_REQUESTS = {
  'match:watch': request<WithId, WithMatch>({ schema: idSchema, order: 'match', subject: 'match' }),
  'match:unwatch': request<WithId>({ schema: idSchema, subject: 'match' }),
  'match:act': request<{ id: string; actionId: string; turn: number; action: unknown }, WithMatch>({
    schema: ({ z, code, actionId }) =>
      z.object({ id: code, actionId, turn: z.int(), action: z.looseObject({ type: z.string() }) }),
    order: 'match',
  }),
  'match:resign': request<WithId, WithMatch>({ schema: idSchema, order: 'match' }),
  'match:abort': request<WithId, WithMatch>({ schema: idSchema, order: 'match' }),
  'match:draw': request<WithId & { offer: boolean }, WithMatch>({
    schema: ({ z, code }) => z.object({ id: code, offer: z.boolean() }),
    order: 'match',
  }),
  'match:pulse': request<WithId>({ schema: idSchema, order: 'match' }),
  'match:claim': request<WithId, WithMatch>({ schema: idSchema }),
};
