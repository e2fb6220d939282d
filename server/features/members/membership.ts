import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import type { OutsideReason } from '../../../shared/protocol/members.ts';
import type { Draft } from '../../core/store/draft.ts';
import { GROUP } from '../groups/records.ts';
import { newestIdsOn, PLAYER_ROWS } from '../players/name-index.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Player } from '../players/player.ts';
import type { StoredSite } from '../site/site-settings.ts';

const MOST_ADMINS = 1000;

export const keepOut = (reason: OutsideReason, message: string): Refused =>
  refuse('forbidden', message, { reason });

export const NOT_A_MEMBER = keepOut(
  'members_only',
  'This site is for its members. Ask an admin for an invitation.',
);

export interface Membership {
  isMember: boolean;
  /** The admin without whom they would not be one. */
  through?: string;
}

/** The one rule for who is a member. It is for a members' site, and for a player who is in the store. */
export async function membershipOf(
  draft: Draft,
  site: StoredSite,
  player: Player | null,
): Promise<Membership> {
  if (player?.status !== 'active') return { isMember: false };
  if (player.admin) return { isMember: true };
  if (player.membership?.term === site.term) return { isMember: player.membership.isMember };
  if (player.pupil) {
    const group = await draft.getIfReadable(GROUP, player.pupil.group);
    const leader = group && (await draft.getIfReadable(PLAYER, group.leader));
    return { isMember: leader?.status === 'active' && leader.admin, through: leader?.id };
  }
  // Nobody has come since but by an invitation, so any other player was there when the term began.
  return { isMember: site.keepsPlayers };
}

/** Retention would otherwise remove one who has not played yet, and their membership with them. */
export function asMember(player: Player, { term }: StoredSite): Player {
  return { ...player, membership: { term, isMember: true }, unplayedSince: null };
}

/** So that an admin who later loses the role loses only that. */
export async function admitAdmins(draft: Draft, site: StoredSite): Promise<void> {
  for (const id of await newestIdsOn(draft.store, PLAYER_ROWS.admins, { offset: 0, limit: MOST_ADMINS })) {
    const admin = await draft.getIfReadable(PLAYER, id);
    if (admin) draft.put(PLAYER, id, asMember(admin, site));
  }
}
