import type { InboxRequestName } from '../../../shared/protocol/inbox.ts';
import type { LobbyRequestName } from '../../../shared/protocol/lobby.ts';
import type { SocialRequestName } from '../../../shared/protocol/social.ts';
import type { Inboxes } from '../inbox/inboxes.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { Rematches } from '../matchmaking/rematches.ts';
import { setBlocked } from '../social/blocks.ts';
import type { Reactions } from '../social/reactions.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { LobbyFeed } from './lobby.ts';

const BLOCKS_PER_MINUTE = 60;

interface Parts {
  store: DataStore;
  limits: Limits;
  lobby: LobbyFeed;
  inboxes: Inboxes;
  reactions: Reactions;
  rematches: Rematches;
}

export function hallHandlers(
  parts: Parts,
): Handlers<LobbyRequestName | InboxRequestName | SocialRequestName> {
  const { store, limits, lobby, inboxes, reactions, rematches } = parts;
  const blocking = limits.rate(
    BLOCKS_PER_MINUTE,
    60,
    `A player may block or unblock ${BLOCKS_PER_MINUTE} times a minute.`,
  );
  return {
    'lobby:watch': async (from) => ({ ok: true, lobby: await lobby.follow(from) }),
    'lobby:unwatch'(from) {
      lobby.unfollow(from);
      return Promise.resolve({ ok: true });
    },
    'inbox:watch': async (from) => ({ ok: true, inbox: await inboxes.follow(from) }),
    'inbox:unwatch'(from) {
      inboxes.unfollow(from);
      return Promise.resolve({ ok: true });
    },
    'match:react': async ({ player }, { id, reaction }) =>
      (await reactions.send(player.id, id, reaction)) ?? { ok: true },
    async 'player:block'({ player }, { id, blocked }) {
      const refused = (await blocking.take(player.id)) ?? (await setBlocked(store, player.id, id, blocked));
      if (refused) return refused;
      if (blocked) await rematches.lapseThoseTo(id, player.id);
      return { ok: true };
    },
  };
}
