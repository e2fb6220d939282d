import type { PLAYER_REQUESTS } from '../../shared/protocol/requests/players.ts';
import type { Handlers } from '../socket/requests.ts';
import type { DataStore } from '../store/store.ts';
import type { Accounts } from './accounts.ts';
import { setStatus } from './status.ts';

export function playerHandlers(store: DataStore, accounts: Accounts): Handlers<keyof typeof PLAYER_REQUESTS> {
  return {
    async 'player:rename'({ player }, { name }) {
      const renamed = await accounts.rename(player.id, name);
      return renamed.ok ? { ok: true, player: renamed.value } : renamed;
    },
    'player:transfer': async ({ player }) => ({ ok: true, ...(await accounts.offerTransfer(player.id)) }),
    async 'player:delete'({ player }) {
      await setStatus(store, player.id, 'deleted');
      return { ok: true };
    },
  };
}
