import type { BotLevel } from '../games/game.ts';
import { emptySchema, request } from './rows.ts';

export interface Profile {
  id: string;
  name: string;
  bot: boolean;
  /** Only on a built-in bot. */
  level?: BotLevel;
  deleted?: true;
  /** Their `name` is then empty. */
  banned?: true;
}

export const REPORT_REASONS = ['name', 'cheating', 'stalling'] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];

/** The `reason` of an `unknown_token` for a token that was once good. Without one, the store has never had it. */
export const REVOKE_REASONS = ['signed_out', 'recovered', 'deleted'] as const;

export type RevokeReason = (typeof REVOKE_REASONS)[number];

export interface DeviceView {
  /** Such as `Safari · iPhone`. Empty if it is not known. */
  label: string;
  /** ISO 8601, to within a day. `null` if it has not connected since the store was upgraded. */
  seenAt: string | null;
  current: boolean;
}

/** What only the player may know of themselves. */
export interface Account {
  admin: boolean;
  hasKey: boolean;
  /** A rating, points, a streak, a tournament or a role, which would go with this browser's data. */
  hasSomethingToLose: boolean;
  devices: DeviceView[];
}

export const PLAYER_REQUESTS = {
  'player:rename': request<{ name: string }, { player: Profile }>({
    who: 'non_pupil',
    budget: 'none',
    schema: ({ z }) => z.object({ name: z.string() }),
  }),
  'player:transfer': request<object, { code: string; expiresInMs: number }>({
    who: 'non_pupil',
    budget: 'notes',
    schema: emptySchema,
    retry: 'outage',
  }),
  'player:account': request<object, { account: Account }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
  }),
  'player:recovery': request<object, { key: string }>({
    who: 'non_pupil',
    budget: 'none',
    schema: emptySchema,
    retry: 'outage',
  }),
  'player:sign-out': request<{ others?: boolean }>({
    who: 'anyone',
    budget: 'none',
    schema: ({ z }) => z.object({ others: z.boolean().optional() }),
  }),
  'player:report': request<{ id: string; reason: ReportReason; match?: string }>({
    who: 'anyone',
    budget: 'notes',
    schema: ({ z, code }) =>
      z.object({
        id: z.string().max(64),
        reason: z.enum(REPORT_REASONS),
        match: code.pipe(z.string().regex(/^[a-z\d]{8}$/)).optional(),
      }),
    retry: 'outage',
  }),
  'player:delete': request<object>({ who: 'non_pupil', budget: 'none', schema: emptySchema }),
};

export type PlayerRequestName = keyof typeof PLAYER_REQUESTS;
