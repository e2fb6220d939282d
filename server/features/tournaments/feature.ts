import type { TournamentRequestName } from '../../../shared/protocol/tournaments.ts';
import type { Log } from '../../core/base/log.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { TimerHandler } from '../../core/cluster/timers.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { Matches } from '../matches/matches.ts';
import type { Connections } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import type { Store } from '../../core/store/store.ts';
import type { Threads } from '../../core/threads/threads.ts';
import { Changes } from './changes.ts';
import { Director } from './director.ts';
import { evictFromAll } from './eviction.ts';
import { tournamentHandlers } from './handlers.ts';
import { Pairer } from './pairer.ts';
import { announcePairings } from './pairing-notices.ts';
import { tournamentRoutes, type TournamentRoutes } from './routes.ts';
import { Snapshots } from './snapshots.ts';
import { TournamentTopics } from './tournament-topics.ts';

interface Parts {
  store: Store;
  time: MatchTime;
  hints: Hints;
  limits: Limits;
  presence: Presence;
  connections: Connections;
  threads: Threads;
  matches: Matches;
  log: Log;
  isAdmin: (playerId: string) => Promise<boolean>;
}

export interface Tournaments {
  handlers: Handlers<TournamentRequestName>;
  routes: TournamentRoutes;
  onTimer: TimerHandler;
  changes: Pick<Changes, 'apply'>;
  evict: (playerId: string, isDeleted: boolean) => Promise<void>;
  stop: () => Promise<void>;
}

/** Wires the parts of this folder together. */
export function addTournaments(parts: Parts): Tournaments {
  const { store, time, hints, limits, presence, connections, threads, matches, log, isAdmin } = parts;
  const snapshots = new Snapshots(store, time, hints);
  const changes = new Changes(store, time, snapshots);
  const pairer = new Pairer(store, presence, threads);
  const director = new Director({ store, changes, pairer, matches, log });
  const topics = new TournamentTopics({
    connections,
    hints,
    log,
    snapshots,
    presence,
    time,
    isLimited: limits.isOn,
  });
  announcePairings({ store, snapshots, connections, hints });
  return {
    handlers: tournamentHandlers({
      store,
      time,
      limits,
      matches,
      snapshots,
      changes,
      pairer,
      director,
      topics,
      isAdmin,
    }),
    routes: tournamentRoutes(store, time, snapshots),
    // Seating a large round takes seconds, and the timers of matches must not wait for it.
    onTimer: (id) => Promise.resolve(void director.advance(id)),
    changes,
    evict: (playerId, isDeleted) => evictFromAll(store, changes, playerId, isDeleted),
    stop: () => director.stop(),
  };
}
