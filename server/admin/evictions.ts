import { resign } from '../../shared/match/ending.ts';
import { seatOperation } from '../../shared/match/operations.ts';
import { nullIfUnreadable } from '../base/errors.ts';
import type { Hints } from '../cluster/hints.ts';
import { unfinishedMatchIds } from '../matches/match-lists.ts';
import type { Matches } from '../matches/matches.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import { PLAYER, readPlayers } from '../players/player-record.ts';
import type { Connections } from '../socket/connections.ts';
import { transact } from '../store/draft.ts';
import type { DataStore } from '../store/store.ts';

/** Read a few at a time after a gap, so that moves get through in between. */
const PLAYERS_PER_READ = 200;

interface Parts {
  store: DataStore;
  hints: Hints;
  matches: Matches;
  quickMatch: QuickMatch;
  connections: Connections;
  leaveTournaments: (playerId: string, isDeleted: boolean) => Promise<void>;
}

/** Carries out bans and deletions. One server resigns the player's matches, and each closes their connections to it. */
export class Evictions {
  constructor(private readonly parts: Parts) {
    parts.hints.on('revoked', ({ id }) => this.closeIfShutOut([id]));
    parts.hints.onGap(async () => {
      const ids = parts.connections.playerIds();
      while (ids.length > 0) {
        await this.closeIfShutOut(ids.splice(0, PLAYERS_PER_READ));
        await new Promise(setImmediate);
      }
    });
  }

  /** The handler of a player's timer. Doing it twice changes nothing. */
  async evict(id: string): Promise<void> {
    const { store, matches, quickMatch } = this.parts;
    const [player] = await readPlayers(store, [id]);
    if (player && player.status !== 'active') {
      await store.commit({ matches: [], hints: [{ kind: 'revoked', id }] });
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
      draft.put(PLAYER, id, {
        ...current,
        evicting: false,
        ratings: current.status === 'deleted' ? {} : current.ratings,
      });
    });
  }

  private async closeIfShutOut(ids: readonly string[]): Promise<void> {
    for (const player of await readPlayers(this.parts.store, ids))
      if (player && player.status !== 'active') this.parts.connections.reconnect(player.id);
  }
}
