import type { StoredMatch } from '../store.ts';

export const PREFIX = 'duelhall:';

export const KEYS = {
  /** A hash: format, importUnfinished, migrating, beatAt, downtime, resumedAt, furthest, era, and the number of the last notification. */
  site: `${PREFIX}site`,
  /** The number of the last notification in an era that has ended. */
  era: (id: string): string => `${PREFIX}era:${id}`,
  /** A set of the keys of the snapshots that exports are reading. */
  snapshots: `${PREFIX}snapshots`,
  /** A hash from each key that has changed since an export began to what it held then. */
  snapshot: (id: string): string => `${PREFIX}snapshot:${id}`,
  /** Written and removed at once, to see whether there is room. */
  probe: `${PREFIX}probe`,
  /** A hash from server id to its last heartbeat, in match time. */
  servers: `${PREFIX}servers`,
  /** A sorted set of `KIND:ID` by when it is due. */
  timers: `${PREFIX}timers`,
  /** Where format 1 kept the timers of matches. */
  deadlines: `${PREFIX}deadlines`,
  /** A sorted set of players by when they last lost a connection. */
  left: `${PREFIX}left`,
  /** A hash from each connected player to the number of servers that they are on. */
  online: `${PREFIX}online`,
  /** A hash of one server's connections: `p:ID` for a player, and `m:ID` for a match's spectators. */
  presence: (server: string): string => `${PREFIX}presence:${server}`,
  /** A hash: revision, snapshot, and how many bytes of the log that has covered. */
  match: (id: string): string => `${PREFIX}match:${id}`,
  /** A string, with an entry a line. */
  log: (id: string): string => `${PREFIX}log:${id}`,
  aside: (key: string): string => `${PREFIX}aside:${key.slice(PREFIX.length)}`,
  record: (kind: string, key: string): string => `${PREFIX}${kind}:${key}`,
  list: (list: string): string => `${PREFIX}list:${list}`,
};

export const linesOf = (log: string | null): string[] => log?.split('\n').filter(Boolean) ?? [];

/** A key of the wrong type is one corrupt match, not a store that is down. */
export const UNREADABLE_MATCH: StoredMatch = { revision: '?', snapshot: '', tail: [] };

/** Channels are shared by all of a Redis's databases, and sites on different ones must not hear each other. */
export function channelOf(database: number): string {
  return `${PREFIX}hints:${database}`;
}
