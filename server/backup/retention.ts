import { DAY_MS } from '../../shared/match/settings.ts';
import { loadPlayer, savePlayer } from '../players/player-store.ts';
import { transact, type Draft } from '../store/draft.ts';
import { idIn, LISTS, orderIn } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { peekMatch, rowsOf } from '../matches/match-store.ts';

export const RETENTION_PAUSE_MS = 10 * 60_000;

const GUEST_KEPT_MS = 30 * DAY_MS;
const BATCH = 100;

type Remove = (draft: Draft, id: string) => Promise<void>;

async function sweep(
  store: Store,
  list: string,
  before: number,
  remove: Remove,
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const rows = (await store.rows(list, { offset: 0, limit: BATCH })).filter((row) => orderIn(row) < before);
    if (rows.length === 0) return;
    await Promise.all(
      rows.map((row) =>
        transact(store, async (draft) => {
          await remove(draft, idIn(row));
          draft.moveRows([{ list, row }], []);
        }),
      ),
    );
  }
}

/** Removes old finished matches, and guests who never played and have not come back. */
export async function removeExpired(
  store: Store,
  wallMs: number,
  keepMatchesDays: number,
  stopping: AbortSignal,
): Promise<void> {
  const removeGuest: Remove = async (draft, id) => {
    const player = await loadPlayer(draft, id);
    if (player && (player.unplayedSince ?? wallMs) < wallMs - GUEST_KEPT_MS)
      await savePlayer(draft, id, player, null);
  };
  const removeMatch: Remove = async (draft, id) => {
    const match = await peekMatch(store, id);
    draft.removeMatches.push(id);
    if (match) draft.moveRows(rowsOf(match), []);
    if (match?.invite) await draft.remove('invite', match.invite);
  };
  await sweep(store, LISTS.neverPlayed, wallMs - GUEST_KEPT_MS, removeGuest, stopping);
  if (keepMatchesDays > 0)
    await sweep(store, LISTS.ended, wallMs - keepMatchesDays * DAY_MS, removeMatch, stopping);
}
