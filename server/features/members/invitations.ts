import { z } from 'zod';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { admissionIn } from '../../../shared/protocol/links.ts';
import {
  INVITATION_CODE_LENGTH,
  INVITATION_DEFAULTS,
  type InvitationView,
} from '../../../shared/protocol/members.ts';
import type { Payload } from '../../../shared/protocol/requests.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomCode } from '../../core/base/random.ts';
import { tooMany } from '../../core/limits/limits.ts';
import type { Draft } from '../../core/store/draft.ts';
import { readRecords, type Alias, type RecordKind } from '../../core/store/records.ts';
import { idIn, rowFor } from '../../core/store/rows.ts';
import type { DataStore } from '../../core/store/store.ts';
import { auditChange, type Actor } from '../admin/audit.ts';

const MOST_OPEN = 200;
/** So that a late visitor is told that it has expired, and does not count as guessing. */
const KEPT_DAYS = 90;
/** Those with a use left, by when they expire. */
const USABLE_LIST = 'invitations:usable';

const invitationSchema = z.object({
  uses: z.number(),
  usesLeft: z.number(),
  /** By the wall clock. */
  expiresAt: z.number(),
  /** The hash of the `actionId` that made it. */
  creation: z.string().nullable(),
});

type Invitation = z.infer<typeof invitationSchema>;

const creationAlias = (hash: string): Alias => ({ kind: 'invitation-creation', key: hash });

/** An invitation to the site, under its code, which the console must be able to show again. */
export const INVITATION: RecordKind<Invitation> = {
  name: 'site-invitation',
  schema: invitationSchema,
  exported: true,
  rows: ({ usesLeft, expiresAt }, code) =>
    usesLeft > 0 ? [{ list: USABLE_LIST, row: rowFor([expiresAt], code) }] : [],
  aliases: ({ creation }) => (creation === null ? [] : [creationAlias(creation)]),
  retention: { since: ({ expiresAt }) => expiresAt, days: KEPT_DAYS },
};

/** The key that a typed code or link means, or `null` if it cannot be an invitation's. */
export function invitationKey(typed: string): string | null {
  const code = cleanCode(admissionIn(typed));
  return code.length === INVITATION_CODE_LENGTH && /^[a-z\d]+$/.test(code) ? code : null;
}

export const isUsable = ({ usesLeft, expiresAt }: Invitation, wallMs: number): boolean =>
  usesLeft > 0 && wallMs < expiresAt;

function viewOf(code: string, { uses, usesLeft, expiresAt }: Invitation): InvitationView {
  return { code, uses, usesLeft, expiresAt: new Date(expiresAt).toISOString() };
}

async function usableCodes(store: DataStore, wallMs: number): Promise<string[]> {
  // Twice the limit, which admins who invite at the same instant may pass.
  const page = { from: rowFor([wallMs + 1], ''), offset: 0, limit: 2 * MOST_OPEN };
  return (await store.rows(USABLE_LIST, page)).map(idIn);
}

/** The one that expires last comes first. */
export async function listInvitations(store: DataStore, wallMs: number): Promise<InvitationView[]> {
  const codes = (await usableCodes(store, wallMs)).reverse();
  const invitations = await readRecords(store, INVITATION, codes);
  return codes.flatMap((code, index) => (invitations[index] ? viewOf(code, invitations[index]) : []));
}

export async function invite(
  draft: Draft,
  actor: Actor,
  { uses = INVITATION_DEFAULTS.uses, days = INVITATION_DEFAULTS.days, actionId }: Payload<'admin:invite'>,
): Promise<Decision<InvitationView>> {
  const creation = actionId === undefined ? null : hashOf([actor.id, actionId].join(':'));
  const code =
    (creation && (await draft.find(creationAlias(creation)))) ?? randomCode(INVITATION_CODE_LENGTH);
  const earlier = await draft.get(INVITATION, code);
  if (earlier) return accept(viewOf(code, earlier));
  if ((await usableCodes(draft.store, actor.at)).length >= MOST_OPEN)
    return tooMany(`A site may have ${MOST_OPEN} open invitations. Withdraw one.`, 1000);
  const invitation = { uses, usesLeft: uses, expiresAt: actor.at + Math.ceil(days * DAY_MS), creation };
  draft.put(INVITATION, code, invitation);
  auditChange(draft, actor, 'invite', null);
  return accept(viewOf(code, invitation));
}

export async function withdraw(draft: Draft, actor: Actor, typed: string): Promise<Decision<null>> {
  const code = invitationKey(typed);
  const invitation = code === null ? null : await draft.get(INVITATION, code);
  if (code === null || !invitation) return refuse('not_found', 'There is no invitation with that code.');
  if (isUsable(invitation, actor.at)) {
    draft.put(INVITATION, code, { ...invitation, usesLeft: 0 });
    auditChange(draft, actor, 'withdraw', null);
  }
  return accept(null);
}
