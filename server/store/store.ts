/** Raise it, and migrate when a store opens, whenever what is stored would read differently. */
export const STORE_FORMAT = 1;

/** The store did not answer. A write may or may not have happened. */
export class StoreUnavailable extends Error {}

/** A cause that the host can mend, told in one line. */
export class HostError extends Error {}

export type RecordKindName = 'player' | 'token' | 'transfer' | 'invite' | 'creation' | 'pair' | 'ticket';

export interface RecordWrite {
  kind: RecordKindName;
  key: string;
  /** The value that the decision was made on; `null` for none. */
  expected: string | null;
  /** `null` removes the entry. */
  value: string | null;
  keepMs?: number;
}

/** A list is a set of rows in byte order. */
export interface Row {
  list: string;
  row: string;
}

/** A board is a list on which a row's rank, and a page however deep, are cheap to find. */
export const BOARD_PREFIX = 'board:';

export interface StoredMatch {
  /** Changes with every write, and never comes round again. */
  revision: string;
  snapshot: string;
  /** The log entries written since the snapshot. */
  tail: string[];
}

export interface MatchWrite {
  id: string;
  /** The revision that the decision was made on; `null` for a new match. */
  expected: string | null;
  /** New log entries, each on one line. */
  entries: readonly string[];
  /** Takes in every entry so far, and sets the deadline. */
  snapshot?: { body: string; dueAt: number | null };
}

/** News that makes servers look again. It is only a hint: `missed` says that some may have been lost. */
export type Hint =
  | { kind: 'match'; id: string }
  | { kind: 'spectators'; id: string }
  | { kind: 'player'; id: string }
  | { kind: 'stranded'; id: string }
  | { kind: 'paired'; id: string; match: string }
  | { kind: 'unqueued'; id: string }
  | { kind: 'missed' };

/** All of it is stored, or none of it if anything is no longer as expected. */
export interface Commit {
  matches: readonly MatchWrite[];
  entries?: readonly RecordWrite[];
  removeRows?: readonly Row[];
  addRows?: readonly Row[];
  removeMatches?: readonly string[];
  /** For every server, this one included. The others also get a `match` hint for each match written. */
  hints?: readonly Hint[];
}

export interface BeatPolicy {
  /** A longer gap between any two heartbeats is downtime. */
  gapMs: number;
  graceMs: number;
  /** A server silent for this long, in match time, is taken for dead. */
  silenceMs: number;
}

export interface Beat {
  /** The store's own clock. */
  wallMs: number;
  /** Match time is wall time minus this. */
  downtimeMs: number;
  /** This server was not known, so none of its connections are. */
  isNew: boolean;
}

/** What this server has to tell about its own connections. */
export interface PresenceChange {
  players: ReadonlyMap<string, boolean>;
  spectators: ReadonlyMap<string, number>;
}

export interface PresenceAnswer {
  /** For each player asked about: `null` if connected anywhere, or else since when not, in match time. */
  awaySince: (number | null)[];
  /** For each match asked about. */
  spectators: number[];
}

export interface Page {
  offset: number;
  limit: number;
  reverse?: boolean;
}

export interface Store {
  readMatch(id: string): Promise<StoredMatch | null>;
  readLog(id: string): Promise<string[]>;
  read(kind: RecordKindName, keys: readonly string[]): Promise<(string | null)[]>;
  /** The new revision of each match written, or `null` on a conflict. */
  commit(commit: Commit): Promise<string[] | null>;
  /** Keeps a match that cannot be read, but out of everybody's way. */
  setAside(id: string): Promise<void>;
  /** The matches due by `now`. Their deadlines move to `until`, so that another server tries then. */
  claimDue(now: number, until: number, limit: number): Promise<string[]>;

  rows(list: string, page: Page): Promise<string[]>;
  countRows(list: string): Promise<number>;
  /** From 0, on a board. */
  rankOf(row: Row): Promise<number | null>;

  /** Says that this server lives, books any downtime, and buries servers that have gone silent. */
  beat(policy: BeatPolicy): Promise<Beat>;
  /** Match time as of the last heartbeat, or `null` if there has been none. */
  lastMatchTime(): Promise<number | null>;
  setMatchTime(now: number): Promise<void>;
  setPresence(change: PresenceChange, now: number): Promise<void>;
  getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer>;
  onHint(listener: (hint: Hint) => void): void;

  /** Batches of everything stored. On a store that is in use, one may come twice. */
  scanRecords(kind: RecordKindName): AsyncIterable<{ key: string; value: string }[]>;
  scanMatches(): AsyncIterable<string[]>;
  /** Runs reads that see one moment, if this store can do that. */
  withSnapshot<T>(read: () => Promise<T>): Promise<T>;
  /** Refuses a store that is in use or holds data. Until `finishImport`, servers refuse the store. */
  beginImport(): Promise<void>;
  finishImport(): Promise<void>;

  close(): Promise<void>;
}

/** A server and an import each need the store to themselves in some way; an admin command does not. */
export type Role = 'server' | 'admin' | 'import';

export const UNFINISHED_IMPORT =
  'The store holds the remains of a failed import. Run "duelhall import FILE" again.';
export const NOT_EMPTY = 'The store already holds players or matches. Import needs an empty one.';

export function checkFormat(format: number): void {
  if (format <= STORE_FORMAT) return;
  throw new HostError(
    `The store has format ${format}, and this duelhall reads up to ${STORE_FORMAT}. Upgrade duelhall.`,
  );
}
