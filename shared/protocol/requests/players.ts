import type { Profile } from '../views.ts';
import { emptySchema, request } from './row.ts';

export const PLAYER_REQUESTS = {
  'player:rename': request<{ name: string }, { player: Profile }>({
    schema: ({ z }) => z.object({ name: z.string() }),
  }),
  'player:transfer': request<object, { code: string; expiresInMs: number }>({ schema: emptySchema }),
  'player:delete': request<object>({ schema: emptySchema }),
};
