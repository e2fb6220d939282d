import { resign } from '../../../shared/match/ending.ts';
import { seatOperation } from '../../../shared/match/operations.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { unfinishedMatchIds } from '../matches/match-lists.ts';
import type { Matches } from '../matches/matches.ts';
import { PLAYER, readPlayers } from './player-record.ts';
import { transact, removeOwned } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';

interface Parts {
  store: DataStore;
  matches: Matches;
  kinds: readonly RecordKind[];
}

/** Takes the player out of one feature. Doing it twice changes nothing. */
type Eviction = (playerId: string, isDeleted: boolean) => Promise<unknown>;

/** Takes the player off a list, or after an unban puts them back. Doing it twice changes nothing. */
type Listing = (playerId: string, isListed: boolean) => Promise<unknown>;

/** Takes a banned or deleted player out of every feature, and resigns their matches. */
export class Evictions {
  private readonly evictions: Eviction[] = [];
  private readonly listings: Listing[] = [];

  constructor(private readonly parts: Parts) {}

  add(eviction: Eviction): void {
    this.evictions.push(eviction);
  }

  addListing(listing: Listing): void {
    this.listings.push(listing);
  }

  /** The handler of a player's timer. Doing it twice changes nothing. */
  async evict(id: string): Promise<void> {
    const { store, matches, kinds } = this.parts;
    const [player] = await readPlayers(store, [id]);
    if (player && player.status !== 'active') {
      for (const eviction of this.evictions) await eviction(id, player.status === 'deleted');
      const resignation = seatOperation(id, (match, seat, { now }) => resign(match, seat, now));
      const ids = await unfinishedMatchIds(store, id);
      await Promise.all(ids.map((matchId) => matches.apply(matchId, resignation).catch(nullIfUnreadable)));
    }
    for (const listing of this.listings) await listing(id, player?.status === 'active');
    await transact(store, async (draft) => {
      const current = await draft.getIfReadable(PLAYER, id);
      if (!current) return draft.setTimer({ kind: PLAYER.name, id, at: null });
      // A ban that came meanwhile is still to be carried out.
      if (current.status !== player?.status) return;
      if (current.status === 'deleted') await removeOwned(draft, kinds, PLAYER, id);
      draft.put(PLAYER, id, {
        ...current,
        evicting: false,
        ratings: current.status === 'deleted' ? {} : current.ratings,
      });
    });
  }
}
