import { resign } from '../../shared/match/ending.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import { unfinishedMatchIds } from '../matches/match-store.ts';
import type { Matches } from '../matches/matches.ts';
import { seatOperation } from '../../shared/match/operations.ts';
import { transact } from '../store/draft.ts';
import { idIn, LISTS } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { changePlayer, readPlayers } from '../players/player-store.ts';

/** By then every living server has read it. */
const NOTICE_KEPT_MS = 60_000;
const NOTICES_PER_READ = 5000;

interface Parts {
  store: Store;
  matches: Matches;
  quickMatch: QuickMatch;
  disconnect: (playerId: string) => void;
}

/** Carries out bans and deletions. Every server does all of it; doing it twice changes nothing. */
export class Notices {
  private readonly handledAt = new Map<string, number>();

  constructor(private readonly parts: Parts) {}

  private async evict(id: string): Promise<void> {
    const { store, matches, quickMatch, disconnect } = this.parts;
    const [player] = await readPlayers(store, [id]);
    if (!player || player.status === 'active') return;
    disconnect(id);
    await quickMatch.leave(id);
    const resignation = seatOperation(id, (match, seat, { now }) => resign(match, seat, now));
    await Promise.all(
      (await unfinishedMatchIds(store, id)).map((matchId) => matches.apply(matchId, resignation)),
    );
    if (player.status === 'deleted') {
      await transact(store, (draft) => changePlayer(draft, id, (deleted) => ({ ...deleted, ratings: {} })));
    }
  }

  async read(): Promise<void> {
    const { store } = this.parts;
    const rows = new Set(await store.rows(LISTS.notices, { offset: 0, limit: NOTICES_PER_READ }));
    for (const row of this.handledAt.keys()) if (!rows.has(row)) this.handledAt.delete(row);
    for (const row of rows) {
      const handledAt = this.handledAt.get(row);
      if (handledAt === undefined) {
        await this.evict(idIn(row));
        this.handledAt.set(row, performance.now());
      } else if (performance.now() - handledAt > NOTICE_KEPT_MS) {
        await store.commit({ matches: [], removeRows: [{ list: LISTS.notices, row }] });
      }
    }
  }
}
