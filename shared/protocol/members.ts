import { emptySchema, request, type WithId } from './rows.ts';

export const INVITATION_CODE_LENGTH = 16;
export const INVITATION_DEFAULTS = { uses: 1, days: 7 };

/** The `reason` of a `forbidden` on a members' site: no code came, or it was no invitation's, or it is good no longer. */
export type OutsideReason = 'members_only' | 'unknown_admission' | 'spent_admission';

export interface InvitationView {
  code: string;
  uses: number;
  usesLeft: number;
  /** ISO 8601. */
  expiresAt: string;
}

export const MEMBER_REQUESTS = {
  'admin:invite': request<{ uses?: number; days?: number; actionId?: string }, InvitationView>({
    who: 'admin',
    budget: 'none',
    schema: ({ z, actionId }) =>
      z.object({
        uses: z.int().min(1).max(10_000).optional(),
        days: z.number().positive().max(365).optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'admin:invitations': request<object, { invitations: InvitationView[] }>({
    who: 'admin',
    budget: 'none',
    schema: emptySchema,
  }),
  'admin:withdraw': request<{ code: string }>({
    who: 'admin',
    budget: 'none',
    schema: ({ z }) => z.object({ code: z.string().max(300) }),
  }),
  'admin:expel': request<WithId>({
    who: 'admin',
    budget: 'none',
    schema: ({ z }) => z.object({ id: z.string().max(300) }),
  }),
};

export type MemberRequestName = keyof typeof MEMBER_REQUESTS;
