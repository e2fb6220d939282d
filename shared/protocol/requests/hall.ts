import { REACTIONS, type Inbox, type Lobby, type Reaction } from '../hall-views.ts';
import { emptySchema, request, type WithId } from './row.ts';

export const HALL_REQUESTS = {
  'lobby:watch': request<object, { lobby: Lobby }>({ schema: emptySchema, subject: 'lobby' }),
  'lobby:unwatch': request<object>({ schema: emptySchema, subject: 'lobby' }),
  'inbox:watch': request<object, { inbox: Inbox }>({ schema: emptySchema, subject: 'inbox' }),
  'inbox:unwatch': request<object>({ schema: emptySchema, subject: 'inbox' }),
  'match:react': request<WithId & { reaction: Reaction }>({
    schema: ({ z, code }) => z.object({ id: code, reaction: z.enum(REACTIONS) }),
    retry: 'outage',
  }),
  'player:block': request<WithId & { blocked: boolean }>({
    schema: ({ z }) => z.object({ id: z.string().max(64), blocked: z.boolean() }),
    retry: 'outage',
  }),
};
