import { accept } from '../../../shared/protocol/errors.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import { readPlayers } from '../players/player-record.ts';
import { botProfile, NO_SUCH_PLAYER } from '../players/player.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readOpponents } from './opponents.ts';
import { readVersus } from './versus.ts';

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
    'players/:id/opponents': async ({ id }, page) =>
      (await allExist(id))
        ? accept({ opponents: await readOpponents(store, presence, id, page) })
        : NO_SUCH_PLAYER,
  };
}
