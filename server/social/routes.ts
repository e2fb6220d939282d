import { accept, refuse } from '../../shared/protocol/errors.ts';
import type { Presence } from '../cluster/presence.ts';
import type { RouteHandlers } from '../http/api.ts';
import { readPlayers } from '../players/player-record.ts';
import { botProfile, profileOf } from '../players/player.ts';
import { idIn, orderIn } from '../store/rows.ts';
import type { DataStore } from '../store/store.ts';
import { opponentsList, readVersus } from './versus.ts';

const NO_SUCH_PLAYER = refuse('not_found', 'There is no such player.');

export function socialRoutes(
  store: DataStore,
  presence: Presence,
): RouteHandlers<'players/:id/versus/:other' | 'players/:id/opponents'> {
  async function allExist(...ids: string[]): Promise<boolean> {
    const players = await readPlayers(store, ids);
    return ids.every((id, index) => players[index] ?? botProfile(id));
  }

  return {
    'players/:id/versus/:other': async ({ id, other }) =>
      (await allExist(id, other)) ? accept(await readVersus(store, id, other)) : NO_SUCH_PLAYER,
    async 'players/:id/opponents'({ id }, { offset, limit }) {
      if (!(await allExist(id))) return NO_SUCH_PLAYER;
      const rows = await store.rows(opponentsList(id), { offset, limit, reverse: true });
      if (rows.length === 0) return accept({ opponents: [] });
      const ids = rows.map(idIn);
      const [players, { awaySince }] = await Promise.all([
        readPlayers(store, ids),
        presence.getPresence(ids),
      ]);
      const opponents = rows.flatMap((row, index) => {
        const player = players[index];
        if (player?.status !== 'active') return [];
        const at = new Date(orderIn(row)).toISOString();
        return { player: profileOf(player.id, player), online: awaySince[index] === null, at };
      });
      return accept({ opponents });
    },
  };
}
