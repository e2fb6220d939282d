import { REPORT_REASONS, type Account, type ReportReason } from '../identity-views.ts';
import type { Profile } from '../views.ts';
import { emptySchema, request } from './row.ts';

export const PLAYER_REQUESTS = {
  'player:rename': request<{ name: string }, { player: Profile }>({
    schema: ({ z }) => z.object({ name: z.string() }),
  }),
  'player:transfer': request<object, { code: string; expiresInMs: number }>({
    schema: emptySchema,
    retry: 'outage',
  }),
  'player:account': request<object, { account: Account }>({ schema: emptySchema }),
  'player:recovery': request<object, { key: string }>({ schema: emptySchema, retry: 'outage' }),
  'player:sign-out': request<{ others?: boolean }>({
    schema: ({ z }) => z.object({ others: z.boolean().optional() }),
  }),
  'player:report': request<{ id: string; reason: ReportReason; match?: string }>({
    schema: ({ z, code }) =>
      z.object({
        id: z.string().max(64),
        reason: z.enum(REPORT_REASONS),
        match: code.pipe(z.string().regex(/^[a-z\d]{8}$/)).optional(),
      }),
    retry: 'outage',
  }),
  'player:delete': request<object>({ schema: emptySchema }),
};
