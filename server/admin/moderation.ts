import { transact } from '../store/draft.ts';
import { LISTS, rowFor } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { loadPlayer, savePlayer } from '../players/player-store.ts';
import type { Player } from '../players/player.ts';

/** Ratings stay until the player's matches are resigned, so that their opponents are rated against the truth. */
function erased(player: Player): Player {
  return { ...player, name: '', named: false, bot: false, tokenHashes: [], points: {}, bests: [] };
}

/**
 * Bans, unbans or deletes a player, which also takes them off the boards or puts them back. It leaves a notice,
 * on which the servers close their connections and resign their matches. Gives the player as they were.
 */
export function setStatus(store: Store, id: string, status: Player['status']): Promise<Player | null> {
  return transact(store, async (draft) => {
    const player = await loadPlayer(draft, id);
    if (!player || player.status === 'deleted') return player;
    await savePlayer(draft, id, player, { ...(status === 'deleted' ? erased(player) : player), status });
    if (status !== 'active') draft.moveRows([], [{ list: LISTS.notices, row: rowFor([Date.now()], id) }]);
    draft.hints.push({ kind: 'player', id });
    return player;
  });
}
