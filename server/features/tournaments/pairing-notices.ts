import { isSelfPaced, matchInPlay } from '../../../shared/tournament/tournament.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import { emit, type Connection, type Connections } from '../../core/socket/connections.ts';
import { idsOn } from '../../core/store/lists.ts';
import type { DataStore } from '../../core/store/store.ts';
import { TOURNAMENT_LISTS } from './records.ts';
import type { Ledgers } from './ledgers.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** The tournament has made a match for these players. */
    seated: { id: string; match: string; players: string[] };
  }
}

/** More than a player has in play at once. */
const REMEMBERED = 20;

interface Parts {
  store: DataStore;
  ledgers: Ledgers;
  connections: Connections;
  hints: Hints;
}

/** Tells the players on this server of their tournament matches, whichever server made them. */
export function announcePairings({ store, ledgers, connections, hints }: Parts): void {
  /** The matches that each connection knows of, so that catching up repeats none. */
  const told = new WeakMap<Connection, readonly string[]>();

  function announce(playerId: string, tournament: string, id: string): void {
    const untold = connections.of(playerId).filter((connection) => !told.get(connection)?.includes(id));
    for (const connection of untold)
      told.set(connection, [...(told.get(connection) ?? []), id].slice(-REMEMBERED));
    emit(untold, 'tournament:paired', { tournament, id });
  }

  connections.onConnect((connection, { matches }) => {
    if (matches.length > 0) told.set(connection, matches);
  });
  hints.on('seated', ({ id, match, players }) =>
    players.forEach((playerId) => announce(playerId, id, match)),
  );
  hints.onGap(async () => {
    for (const id of await idsOn(store, TOURNAMENT_LISTS.running)) {
      const ledger = await ledgers.load(id).catch(nullIfUnreadable);
      if (!ledger || isSelfPaced(ledger.header)) continue;
      for (const pairing of ledger.unfinished.values()) {
        const match = matchInPlay(pairing);
        if (match !== null) for (const playerId of pairing.players) announce(playerId, id, match);
      }
    }
  });
}
