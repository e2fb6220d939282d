import type { ConsolePlayer } from '../../../shared/protocol/admin.ts';
import { refuse } from '../../../shared/protocol/errors.ts';
import type { MemberRequestName } from '../../../shared/protocol/members.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import { rightsHint } from '../../core/access.ts';
import type { Core } from '../../core/feature.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { Draft, transact } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { actorOf, auditChange, auditRead, type Actor } from '../admin/audit.ts';
import { playerIdIn } from '../admin/console-players.ts';
import { noSuchPlayer } from '../admin/moderation.ts';
import { PLAYER } from '../players/player-record.ts';
import { unsubscribe } from '../players/subscriptions.ts';
import { getSite } from '../site/site-settings.ts';
import { invite, listInvitations, withdraw } from './invitations.ts';
import { membershipOf } from './membership.ts';

const OK = { ok: true } as const;
const IS_OPEN = refuse('bad_request', 'This site is open to all, so it has no members to expel.');
const IS_ADMIN = refuse('forbidden', 'An admin is always a member. Run "duelhall unadmin" first.', {
  reason: 'admin',
});

async function expel(draft: Draft, actor: Actor, id: string): Promise<Ack<'admin:expel'>> {
  const [site, player] = await Promise.all([getSite(draft), draft.get(PLAYER, id)]);
  if (!player || player.status === 'deleted') return noSuchPlayer(id);
  if (site.access === 'open') return IS_OPEN;
  if (player.admin) return IS_ADMIN;
  if (player.membership?.term === site.term && !player.membership.isMember) return OK;
  draft.put(PLAYER, id, { ...player, membership: { term: site.term, isMember: false } });
  await unsubscribe(draft, id);
  draft.hints.push(rightsHint(id));
  auditChange(draft, actor, 'expel', id);
  return OK;
}

/** On a members' site, says of each whether they are one. */
export async function withMemberships(store: DataStore, players: ConsolePlayer[]): Promise<ConsolePlayer[]> {
  const draft = new Draft(store);
  const site = await getSite(draft);
  if (site.access === 'open') return players;
  return Promise.all(
    players.map(async (listed) => {
      const { isMember } = await membershipOf(draft, site, await draft.getIfReadable(PLAYER, listed.id));
      return { ...listed, member: isMember };
    }),
  );
}

export function memberHandlers({ store, time }: Pick<Core, 'store' | 'time'>): Handlers<MemberRequestName> {
  return {
    async 'admin:invite'(from, request) {
      const made = await transact(store, (draft) => invite(draft, actorOf(from, time), request));
      return made.ok ? { ...OK, ...made.value } : made;
    },
    async 'admin:invitations'(from) {
      await auditRead(store, actorOf(from, time), 'invitations');
      return { ...OK, invitations: await listInvitations(store, time.wall()) };
    },
    async 'admin:withdraw'(from, { code }) {
      const done = await transact(store, (draft) => withdraw(draft, actorOf(from, time), code));
      return done.ok ? OK : done;
    },
    'admin:expel': (from, { id }) =>
      transact(store, (draft) => expel(draft, actorOf(from, time), playerIdIn(id))),
  };
}
