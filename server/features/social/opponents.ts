import type { Opponent } from '../../../shared/protocol/social.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { readPlayers } from '../players/player-record.ts';
import { profileOf } from '../players/player.ts';
import { idIn, orderIn } from '../../core/store/rows.ts';
import type { DataStore, Page } from '../../core/store/store.ts';
import { opponentsList } from './versus.ts';

/** A page of those whom the player has met, latest first, without any who are banned or deleted. */
export async function readOpponents(
  store: DataStore,
  presence: Presence,
  playerId: string,
  { offset, limit }: Page,
): Promise<Opponent[]> {
  const rows = await store.rows(opponentsList(playerId), { offset, limit, reverse: true });
  if (rows.length === 0) return [];
  const ids = rows.map(idIn);
  const [players, { awaySince }] = await Promise.all([readPlayers(store, ids), presence.getPresence(ids)]);
  return rows.flatMap((row, index) => {
    const player = players[index];
    if (player?.status !== 'active') return [];
    const at = new Date(orderIn(row)).toISOString();
    return { player: profileOf(player.id, player), online: awaySince[index] === null, at };
  });
}
