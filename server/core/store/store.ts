import { HostError } from '../base/errors.ts';

/** The format of stores, of each record in them, and of export files. See "Formats" in docs/architecture/store.md. */
export const STORE_FORMAT = 3;

export interface RecordWrite {
  kind: string;
  key: string;
  /** The value that the decision was made on; `null` for none. Left out, any will do. */
  expected?: string | null;
  /** `null` removes the record. Left out, the record is only required to be as expected. */
  value?: string | null;
  keepMs?: number;
}

/** A list is a set of rows in byte order. */
export interface Row {
  list: string;
  row: string;
}

/** A board is a list on which a row's rank, and a page however deep, are cheap to find. */
export const BOARD_PREFIX = 'board:';

/**
 * A journal is a list whose rows the store numbers as it commits them, so that writers never conflict and a reader
 * can ask for what is new. A row is its number from 1, in so many digits, a space, and its text. The oldest rows go.
 */
export const JOURNAL = { digits: 12, rowsKept: 1000 };

export const journalRow = (number: number, text = ''): string =>
  `${String(number).padStart(JOURNAL.digits, '0')} ${text}`;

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
  /** Takes in every log entry so far, and sets the match's timer. */
  snapshot?: { body: string; dueAt: number | null };
}

/** A match, or a record of the named kind, has one timer at most. */
export interface Timer {
  kind: string;
  id: string;
}

export const MATCH_TIMER = 'match';

export interface TimerWrite extends Timer {
  /** In match time. `null` removes the timer. */
  at: number | null;
}

/** Each kind of hint, and what it carries. A feature adds its own kinds to this interface, beside their listeners. */
export interface HintKinds {
  match: { id: string };
  spectators: { id: string };
  /** The player connected, disconnected or changed their name. */
  player: { id: string };
  /** The player's server died. */
  stranded: { id: string };
  /** What the topic of that name shows has changed. */
  topic: { id: string };
  /** Some hints may have been lost. */
  missed: object;
  /** The store has lost changes that this server saw. Whatever was kept of it must go, at once. */
  rewound: object;
}

/** News that makes servers look again. */
export type Hint = { [Kind in keyof HintKinds]: { kind: Kind } & HintKinds[Kind] }[keyof HintKinds];

/** All of it is stored, or none of it if anything is no longer as expected. */
export interface Commit {
  matches: readonly MatchWrite[];
  records?: readonly RecordWrite[];
  removeRows?: readonly Row[];
  addRows?: readonly Row[];
  /** To journals. */
  appendRows?: readonly Row[];
  timers?: readonly TimerWrite[];
  removeMatches?: readonly string[];
  /** For every server, this one included. The others also get a `match` hint for each match written. */
  hints?: readonly Hint[];
}

export interface Page {
  offset: number;
  limit: number;
  reverse?: boolean;
  /** Forwards only: `offset` counts from the first row that is not before this text. */
  from?: string;
}

/** Matches, records and lists. */
export interface DataStore {
  readMatch(id: string): Promise<StoredMatch | null>;
  readLog(id: string): Promise<string[]>;
  read(kind: string, keys: readonly string[]): Promise<(string | null)[]>;
  /** The new revision of each match written, or `null` on a conflict. */
  commit(commit: Commit): Promise<string[] | null>;
  /** Keeps a match that cannot be read, but out of everybody's way. */
  setAside(id: string): Promise<void>;
  rows(list: string, page: Page): Promise<string[]>;
  countRows(list: string): Promise<number>;
  /** From 0, on a board. */
  rankOf(row: Row): Promise<number | null>;
}

export interface TimerStore {
  /** The timers due by `now`, earliest first. Each moves to `until`, so that another server tries it then. */
  claimTimers(now: number, until: number, limit: number): Promise<Timer[]>;
}

export interface BeatPolicy {
  /** A longer gap between any two heartbeats is downtime. */
  gapMs: number;
  /** Match time steps back this far after downtime. */
  graceMs: number;
  /** But never further than this behind the furthest that it has been, or a crash loop would stall every timer for long after. */
  graceLimitMs: number;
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
  /** Whether all of a player's pages on this server are out of view. No hint follows from it. */
  hidden?: ReadonlyMap<string, boolean>;
}

export interface PresenceAnswer {
  /** For each player asked about: `null` if connected anywhere, or else since when not, in match time. */
  awaySince: (number | null)[];
  /** For each match asked about. */
  spectators: number[];
}

/** What the servers of a site share besides data: time, who is connected, and news. */
export interface ClusterStore {
  /** Says that this server lives, books any downtime, and removes servers that have gone silent. */
  beat(policy: BeatPolicy): Promise<Beat>;
  /** Match time as of the last heartbeat, or `null` if there has been none. */
  lastMatchTime(): Promise<number | null>;
  setMatchTime(now: number): Promise<void>;
  setPresence(change: PresenceChange, now: number): Promise<void>;
  getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer>;
  /** Whether the player is connected to some server on which they are not hidden. */
  hasPageInView(playerId: string): Promise<boolean>;
  /** The players who are connected to any server, each counted once. */
  countOnline(): Promise<number>;
  onHint(listener: (hint: Hint) => void): void;
}

export interface SetAsideMatch {
  snapshot: string;
  log: string[];
}

/** The matches and records of one instant. Scans give each once, and may give ids of matches that were not yet there. */
export type Snapshot = Pick<Store, 'readMatch' | 'readLog' | 'scanMatches' | 'scanRecords' | 'lastMatchTime'>;

/** Work on the store as a whole: export, import, migration and repair. */
export interface BackupStore {
  /** Batches of everything stored. On a store that is in use, one may come twice. */
  scanRecords(kind: string): AsyncIterable<{ key: string; value: string }[]>;
  scanMatches(): AsyncIterable<string[]>;
  /** Only on a store that was opened for an export, and for nothing else. Servers go on meanwhile. */
  withSnapshot<T>(read: (snapshot: Snapshot) => Promise<T>): Promise<T>;
  /** Refuses a store that is in use or holds data. Until `finishImport`, servers refuse the store. */
  beginImport(): Promise<void>;
  finishImport(): Promise<void>;
  /**
   * Shuts older releases out for good, unless one of their servers is running. `begun` means that matches and
   * records are still to be rewritten; the store says so after any crash, until `finishMigration`.
   */
  beginMigration(): Promise<'current' | 'older_servers' | 'begun'>;
  finishMigration(): Promise<void>;
  listSetAside(): Promise<string[]>;
  readSetAside(id: string): Promise<SetAsideMatch | null>;
  removeSetAside(id: string): Promise<void>;
}

export interface Store extends DataStore, TimerStore, ClusterStore, BackupStore {
  close(): Promise<void>;
}

/** A server and an import may migrate the store. An export reads any format as it is. Other commands are `admin`. */
export type Role = 'server' | 'import' | 'export' | 'admin';

export const UNFINISHED_IMPORT =
  'The store holds the remains of a failed import. Run "duelhall import FILE" again.';
export const NOT_EMPTY = 'The store already holds players or matches. Import needs an empty one.';

/** What format 1 kept that format 2 does not: its queue, its notices of bans, and its list of idle guests. */
export const FORMAT_1_LEFTOVERS = { kind: 'ticket', lists: ['queue', 'notices', 'never-played'] };

/** `format` is 0 for a store that has never been used. */
export function checkFormat(format: number, isMigrating: boolean, role: Role): void {
  if (format > STORE_FORMAT) {
    throw new HostError(
      `The store has format ${format}, and this duelhall reads up to ${STORE_FORMAT}. Upgrade duelhall.`,
    );
  }
  if (role === 'admin' && format > 0 && (format < STORE_FORMAT || isMigrating)) {
    throw new HostError(
      `The store is not yet in format ${STORE_FORMAT}. Start the server, which upgrades it, and then try again.`,
    );
  }
}
