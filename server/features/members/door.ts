import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { admissionIn } from '../../../shared/protocol/links.ts';
import { hashOf } from '../../core/base/hash.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { ADMIN_LINK } from '../admin/roles.ts';
import type { Door } from '../players/accounts.ts';
import { linkSchema, type Link } from '../players/credentials.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Player } from '../players/player.ts';
import { getSite } from '../site/site-settings.ts';
import { INVITATION, invitationKey, isUsable } from './invitations.ts';
import { asMember, keepOut, membershipOf, NOT_A_MEMBER } from './membership.ts';

const WRONG_CODES_PER_TEN_MINUTES = 30;
/** It signs its guest in, so it must be too long to guess. */
const ADMISSION_ID = /^[\w-]{20,64}$/;

const UNKNOWN = keepOut('unknown_admission', 'That is not the code of an invitation to this site.');
const SPENT = keepOut('spent_admission', 'That invitation has expired, or has been used up or withdrawn.');
const BAD_ID = refuse('bad_request', 'auth.admissionId must be 20 to 64 random letters, digits or dashes.');

/** Whom a code has just admitted: under the hash of an admin link's code, or of any code with an `admissionId`. */
export const ADMISSION: RecordKind<Link> = {
  name: 'admission',
  schema: linkSchema,
  exported: false,
  // As long as an admin link, or that would admit twice.
  keepMs: ADMIN_LINK.keepMs,
};

const linkTo = ({ id, linkEpoch }: Player): Link => ({ playerId: id, epoch: linkEpoch });

/** Takes one use of a code, in the commit that admits the player. */
type Spend = (player: Player) => void;

async function checkCode(draft: Draft, code: string, wallMs: number): Promise<Decision<Spend>> {
  const key = invitationKey(code);
  const invitation = key === null ? null : await draft.getIfReadable(INVITATION, key);
  if (key !== null && invitation) {
    const spent = { ...invitation, usesLeft: invitation.usesLeft - 1 };
    return isUsable(invitation, wallMs) ? accept(() => draft.put(INVITATION, key, spent)) : SPENT;
  }
  // An admin link admits once, and is left for `admin:claim`.
  const hash = hashOf(code);
  const [link, admitted] = await Promise.all([draft.get(ADMIN_LINK, hash), draft.get(ADMISSION, hash)]);
  if (!link) return UNKNOWN;
  if (link.usedBy !== null || admitted) return SPENT;
  return accept((player) => draft.put(ADMISSION, hash, linkTo(player)));
}

/** The guest that an earlier try made, unless they have signed out since. */
async function earlierGuest(draft: Draft, key: string): Promise<Player | null> {
  const link = await draft.get(ADMISSION, key);
  const player = link && (await draft.get(PLAYER, link.playerId));
  return player?.status === 'active' && player.linkEpoch === link?.epoch ? player : null;
}

/** On a members' site, lets in members and those whom `auth.admission` makes one. A member takes no use of a code. */
export function doorOf(time: MatchTime, limits: Limits): Door {
  const wrongCodes = limits.rate(
    WRONG_CODES_PER_TEN_MINUTES,
    600,
    'Too many wrong invitation codes have come from this address.',
  );
  return async (draft, arriving, { auth: { admission, admissionId }, address }) => {
    const site = await getSite(draft);
    if (site.access === 'open') return accept(arriving);
    const isNew = (await draft.get(PLAYER, arriving.id)) === null;
    if (!isNew && (await membershipOf(draft, site, arriving)).isMember) return accept(arriving);
    if (typeof admission !== 'string' || admission === '') return NOT_A_MEMBER;
    // Past the limit a right code is refused too, or the limit would not slow a guesser down.
    const limited = wrongCodes.check(address);
    if (limited) return limited;

    const code = admissionIn(admission);
    const spend = await checkCode(draft, code, time.wall());
    if (spend === UNKNOWN) return wrongCodes.take(address) ?? UNKNOWN;
    // Their other tab may have taken the last use a moment ago. So its guest is looked for after the code is read,
    // and a player is refused only if they are still as they were read.
    if (isNew && admissionId !== undefined && admissionId !== null) {
      if (typeof admissionId !== 'string' || !ADMISSION_ID.test(admissionId)) return BAD_ID;
      const key = hashOf(`${invitationKey(code) ?? code} ${admissionId}`);
      const earlier = await earlierGuest(draft, key);
      if (earlier && (await membershipOf(draft, site, earlier)).isMember) return accept(earlier);
      if (spend.ok) draft.put(ADMISSION, key, linkTo(arriving));
    }
    if (!spend.ok) return isNew ? spend : draft.getUnchanged(PLAYER, arriving.id).then(() => spend);
    spend.value(arriving);
    return accept(asMember(arriving, site));
  };
}
