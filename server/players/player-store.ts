import type { Profile } from '../../shared/protocol/views.ts';
import { boardRowsOf } from './board-rows.ts';
import type { Draft } from '../store/draft.ts';
import { LISTS, rowFor } from '../store/rows.ts';
import type { Row, Store } from '../store/store.ts';
import { parsePlayer, profileOf, type Player } from './player.ts';

function rowsOf(player: Player | null): Row[] {
  if (player?.status !== 'active') return [];
  if (player.unplayedSince === null) return boardRowsOf(player);
  return [{ list: LISTS.neverPlayed, row: rowFor([player.unplayedSince], player.id) }];
}

export async function readPlayers(store: Store, ids: readonly string[]): Promise<(Player | null)[]> {
  return (await store.read('player', ids)).map((stored) => (stored === null ? null : parsePlayer(stored)));
}

export async function readProfiles(store: Store, ids: readonly string[]): Promise<Profile[]> {
  const players = await readPlayers(store, ids);
  return ids.map((id, index) => profileOf(id, players[index] ?? null));
}

export async function loadPlayer(draft: Draft, id: string): Promise<Player | null> {
  const stored = await draft.read('player', id);
  return stored === null ? null : parsePlayer(stored);
}

/** Writes a player together with the tokens and rows that follow from them. `null` stands for no player. */
export async function savePlayer(
  draft: Draft,
  id: string,
  before: Player | null,
  after: Player | null,
): Promise<void> {
  const had = before?.tokenHashes ?? [];
  const has = after?.tokenHashes ?? [];
  for (const hash of had) if (!has.includes(hash)) await draft.remove('token', hash);
  for (const hash of has) if (!had.includes(hash)) draft.write('token', hash, id);
  draft.write('player', id, after && JSON.stringify(after));
  draft.moveRows(rowsOf(before), rowsOf(after));
}

/** Changes a player, if there is one. Giving back the very same player writes nothing. */
export async function changePlayer(
  draft: Draft,
  id: string,
  change: (player: Player) => Player,
): Promise<Player | null> {
  const before = await loadPlayer(draft, id);
  const after = before && change(before);
  if (after !== before) await savePlayer(draft, id, before, after);
  return after;
}
