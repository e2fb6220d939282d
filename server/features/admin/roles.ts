import { z } from 'zod';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomSecret } from '../../core/base/random.ts';
import { BANNED } from '../players/accounts.ts';
import { offerLink, TRANSFER } from '../players/credentials.ts';
import { newestIdsOn, PLAYER_ROWS } from '../players/name-index.ts';
import { PLAYER, readPlayers } from '../players/player-record.ts';
import type { Player } from '../players/player.ts';
import { NOT_FOR_PUPILS } from '../players/pupils.ts';
import { transact } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { auditChange, type Actor } from './audit.ts';

const SPENT = refuse(
  'forbidden',
  'That admin link has expired or has been used. Run "duelhall admin" for another.',
  {
    reason: 'spent',
  },
);

/** A link that makes its opener an admin, under the hash of its code. */
export const ADMIN_LINK: RecordKind<{ usedBy: string | null }> = {
  name: 'admin-link',
  schema: z.object({ usedBy: z.string().nullable() }),
  exported: false,
  keepMs: 10 * 60_000,
};

/** Gives the link's code. */
export function inviteAdmin(store: DataStore, actor: Actor): Promise<string> {
  return transact(store, (draft) => {
    const code = randomSecret(128);
    draft.put(ADMIN_LINK, hashOf(code), { usedBy: null });
    auditChange(draft, actor, 'invite-admin', null);
    return code;
  });
}

export function claimAdmin(
  store: DataStore,
  actor: Actor & { id: string },
  code: string,
): Promise<Decision<null>> {
  const hash = hashOf(code.trim());
  return transact(store, async (draft) => {
    const [link, player] = await Promise.all([draft.get(ADMIN_LINK, hash), draft.get(PLAYER, actor.id)]);
    if (player?.status !== 'active') return BANNED;
    if (player.pupil) return NOT_FOR_PUPILS;
    if (player.bot) return refuse('forbidden', 'A bot cannot be an admin.');
    // The same request again is answered as before, but never gives back a role that has been taken away.
    if (link?.usedBy === player.id && player.admin) return accept(null);
    if (link?.usedBy !== null) return SPENT;
    draft.put(ADMIN_LINK, hash, { usedBy: player.id });
    draft.put(PLAYER, player.id, { ...player, admin: true });
    draft.hints.push({ kind: 'player', id: player.id });
    auditChange(draft, actor, 'claim', null);
    return accept(null);
  });
}

/** The admins who can still sign in. */
export async function readAdmins(store: DataStore): Promise<Player[]> {
  const ids = await newestIdsOn(store, PLAYER_ROWS.admins, { offset: 0, limit: 100 });
  return (await readPlayers(store, ids))
    .filter((player) => player !== null)
    .filter(({ devices, recoveryHash }) => devices.length > 0 || recoveryHash !== null);
}

/**
 * A transfer code for the admin who has been on the site longest, or `null` if it has none. It is for the host alone:
 * whoever can run a command has the whole store anyway.
 */
export async function offerFirstAdmin(store: DataStore, actor: Actor): Promise<string | null> {
  const first = (await readAdmins(store)).at(-1);
  return transact(store, async (draft) => {
    const player = first && (await draft.get(PLAYER, first.id));
    if (!player) return null;
    auditChange(draft, actor, 'recover', player.id);
    return offerLink(draft, TRANSFER, player).code;
  });
}
