import type { ZodType } from 'zod';
import {
  PLAYER_LISTS,
  type AuditView,
  type ConsolePlayer,
  type Overview,
  type PlayerList,
} from '../admin-views.ts';
import type { Shapes } from '../shapes.ts';
import type { SiteSettings } from '../site-views.ts';
import { emptySchema, request, type WithId } from './row.ts';

export interface Paging {
  offset?: number;
  limit?: number;
}

const paging = ({ z }: Shapes): Record<keyof Paging, ZodType<number | undefined>> => ({
  offset: z.int().min(0).max(10_000).optional(),
  limit: z.int().min(0).optional(),
});

const playerSchema = ({ z }: Shapes): ZodType<WithId> => z.object({ id: z.string().max(300) });
const onPlayer = request<WithId, { player: ConsolePlayer }>({ schema: playerSchema, role: 'admin' });

export const ADMIN_REQUESTS = {
  'admin:claim': request<{ code: string }>({ schema: ({ z }) => z.object({ code: z.string() }) }),
  'admin:overview': request<object, { overview: Overview }>({ schema: emptySchema, role: 'admin' }),
  'admin:players': request<
    Paging & { query?: string; list?: PlayerList },
    { players: ConsolePlayer[]; more: boolean }
  >({
    schema: (shapes) =>
      shapes.z.object({
        query: shapes.z.string().optional(),
        list: shapes.z.enum(PLAYER_LISTS).optional(),
        ...paging(shapes),
      }),
    role: 'admin',
  }),
  'admin:ban': onPlayer,
  'admin:unban': onPlayer,
  'admin:delete': onPlayer,
  'admin:dismiss': onPlayer,
  'admin:rename': request<WithId & { name: string }, { player: ConsolePlayer }>({
    schema: ({ z }) => z.object({ id: z.string().max(300), name: z.string() }),
    role: 'admin',
  }),
  'admin:recover': request<WithId, { code: string; expiresInMs: number }>({
    schema: playerSchema,
    role: 'admin',
  }),
  'admin:clear-board': request<{ game: string; preset?: string; actionId?: string }, { finished: boolean }>({
    schema: ({ z, actionId }) =>
      z.object({ game: z.string(), preset: z.string().optional(), actionId: actionId.optional() }),
    role: 'admin',
    needsActionId: true,
  }),
  'admin:site': request<Partial<SiteSettings>, { site: SiteSettings }>({
    schema: ({ z }) => z.object({ name: z.string().optional(), notice: z.string().optional() }),
    role: 'admin',
  }),
  'admin:audit': request<Paging & { reads?: boolean }, { entries: AuditView[]; more: boolean }>({
    schema: (shapes) => shapes.z.object({ reads: shapes.z.boolean().optional(), ...paging(shapes) }),
    role: 'admin',
  }),
  'site:watch': request<object, { site: SiteSettings }>({ schema: emptySchema, subject: 'site' }),
  'site:unwatch': request<object>({ schema: emptySchema, subject: 'site' }),
};
