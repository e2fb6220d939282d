import type { ZodType } from 'zod';
import type { ServerHealth } from './health.ts';
import type { ReportReason } from './players.ts';
import { emptySchema, request, type WithId } from './rows.ts';
import type { Shapes } from './shapes.ts';

export const PLAYER_LISTS = ['newest', 'named', 'reported', 'banned', 'admins'] as const;

export type PlayerList = (typeof PLAYER_LISTS)[number];

/** A player as the console shows them, with their name even if they are banned. */
export interface ConsoleProfile {
  id: string;
  name: string;
  status: 'active' | 'banned' | 'deleted';
}

export interface ReportView {
  by: ConsoleProfile;
  reason: ReportReason;
  /** The reported player's name at the time. */
  name: string;
  match: string | null;
  /** Their name in that match, if it is a tournament's. Only in the answer to a search by id. */
  entrantName?: string;
  at: string;
}

export interface ConsolePlayer extends ConsoleProfile {
  bot: boolean;
  admin: boolean;
  /** Only on a members' site, and only from `admin:players`. */
  member?: boolean;
  /** `null` for a player from before the store was upgraded. */
  joinedAt: string | null;
  /** Newest first. */
  reports: ReportView[];
}

export const AUDIT_CHANGES = [
  'claim',
  'invite-admin',
  'unadmin',
  'ban',
  'unban',
  'delete',
  'rename',
  'recover',
  'dismiss',
  'clear-board',
  'delete-tournament',
  'delete-group',
  'hand-over-group',
  'site',
  'open',
  'members',
  'members-keep',
  'invite',
  'withdraw',
  'expel',
] as const;

export const AUDIT_READS = ['overview', 'players', 'audit', 'invitations', 'backups'] as const;

export type AuditAction = (typeof AUDIT_CHANGES)[number] | (typeof AUDIT_READS)[number];

export interface AuditView {
  at: string;
  /** `null` for a command. */
  by: ConsoleProfile | null;
  action: AuditAction;
  player: ConsoleProfile | null;
  /** `from` and `to` of a rename, `game` and `preset` of a board, a `group`'s id, the site's `name` and `notice`. */
  details: Record<string, string>;
}

export interface Overview {
  online: number;
  /** Tournaments that are running. */
  tournaments: number;
  /** Matches in play, listed or not. */
  playing: number;
  /** Players with reports that nobody has dealt with. */
  reported: number;
  /** Matches finished on each of the server's days, oldest first. */
  days: { day: string; matches: number }[];
  servers: ServerHealth[];
}

export interface Paging {
  offset?: number;
  limit?: number;
}

const paging = ({ z }: Shapes): Record<keyof Paging, ZodType<number | undefined>> => ({
  offset: z.int().min(0).max(10_000).optional(),
  limit: z.int().min(0).optional(),
});

const playerSchema = ({ z }: Shapes): ZodType<WithId> => z.object({ id: z.string().max(300) });

const onPlayer = request<WithId, { player: ConsolePlayer }>({
  who: 'admin',
  budget: 'none',
  schema: playerSchema,
});

export const ADMIN_REQUESTS = {
  'admin:claim': request<{ code: string }>({
    who: 'anyone',
    budget: 'none',
    schema: ({ z }) => z.object({ code: z.string() }),
  }),
  'admin:overview': request<object, { overview: Overview }>({
    who: 'admin',
    budget: 'none',
    schema: emptySchema,
  }),
  'admin:players': request<
    Paging & { query?: string; list?: PlayerList },
    { players: ConsolePlayer[]; more: boolean }
  >({
    who: 'admin',
    budget: 'none',
    schema: (shapes) =>
      shapes.z.object({
        query: shapes.z.string().optional(),
        list: shapes.z.enum(PLAYER_LISTS).optional(),
        ...paging(shapes),
      }),
  }),
  'admin:ban': onPlayer,
  'admin:unban': onPlayer,
  'admin:delete': onPlayer,
  'admin:dismiss': onPlayer,
  'admin:rename': request<WithId & { name: string }, { player: ConsolePlayer }>({
    who: 'admin',
    budget: 'none',
    schema: ({ z }) => z.object({ id: z.string().max(300), name: z.string() }),
  }),
  'admin:recover': request<WithId, { code: string; expiresInMs: number }>({
    who: 'admin',
    budget: 'none',
    schema: playerSchema,
  }),
  'admin:clear-board': request<{ game: string; preset?: string; actionId?: string }, { finished: boolean }>({
    who: 'admin',
    budget: 'none',
    schema: ({ z, actionId }) =>
      z.object({ game: z.string(), preset: z.string().optional(), actionId: actionId.optional() }),
    needsActionId: true,
  }),
  'admin:audit': request<Paging & { reads?: boolean }, { entries: AuditView[]; more: boolean }>({
    who: 'admin',
    budget: 'none',
    schema: (shapes) => shapes.z.object({ reads: shapes.z.boolean().optional(), ...paging(shapes) }),
  }),
};

export type AdminRequestName = keyof typeof ADMIN_REQUESTS;
