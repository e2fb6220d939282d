import { resign } from '../../../shared/match/ending.ts';
import { seatOperation } from '../../../shared/match/operations.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { unfinishedMatchIds } from '../matches/match-lists.ts';
import type { Matches } from '../matches/matches.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import { PLAYER, readPlayers } from './player-record.ts';
import { transact } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';

interface Parts {
  store: DataStore;
  matches: Matches;
  quickMatch: QuickMatch;
  /** The kinds of record, each under a player's id, that go when the player is deleted. */
  personalKinds: readonly RecordKind[];
  leaveTournaments: (playerId: string, isDeleted: boolean) => Promise<void>;
}

/** Takes a banned or deleted player out of the queue and their tournaments, and resigns their matches. */
export class Evictions {
  constructor(private readonly parts: Parts) {}

  /** The handler of a player's timer. Doing it twice changes nothing. */
  async evict(id: string): Promise<void> {
    const { store, matches, quickMatch } = this.parts;
    const [player] = await readPlayers(store, [id]);
    if (player && player.status !== 'active') {
      await quickMatch.leave(id);
      await this.parts.leaveTournaments(id, player.status === 'deleted');
      const resignation = seatOperation(id, (match, seat, { now }) => resign(match, seat, now));
      const ids = await unfinishedMatchIds(store, id);
      await Promise.all(ids.map((matchId) => matches.apply(matchId, resignation).catch(nullIfUnreadable)));
    }
    await transact(store, async (draft) => {
      const current = await draft.getIfReadable(PLAYER, id);
      if (!current) return draft.setTimer({ kind: PLAYER.name, id, at: null });
      // A ban that came meanwhile is still to be carried out.
      if (current.status !== player?.status) return;
      if (current.status === 'deleted')
        for (const kind of this.parts.personalKinds) await draft.remove(kind, id);
      draft.put(PLAYER, id, {
        ...current,
        evicting: false,
        ratings: current.status === 'deleted' ? {} : current.ratings,
      });
    });
  }
}
