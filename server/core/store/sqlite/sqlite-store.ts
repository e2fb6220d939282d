import { HostError } from '../../base/errors.ts';
import { NOT_EMPTY } from '../store.ts';
import type {
  PresenceChange,
  Beat,
  BeatPolicy,
  Commit,
  Role,
  SetAsideMatch,
  Timer,
  Hint,
  Page,
  Row,
  Store,
  StoredMatch,
  PresenceAnswer,
} from '../store.ts';
import { clockTable, type ClockTable } from './clock-table.ts';
import type { Database } from './database.ts';
import type { DurableFile } from './durable-file.ts';
import { recordTable, type RecordTable } from './record-table.ts';
import { hintTable, type HintTable } from './hint-table.ts';
import { listTables, type ListTables } from './list-tables.ts';
import { LocalPresence } from './local-presence.ts';
import { matchTables, type MatchTables } from './match-tables.ts';
import { DATA_TABLES, holdsData, siteFlag } from './schema.ts';
import { timerTable, type TimerTable } from './timer-table.ts';

/** After a failed write, the store counts as down until it has this much room again. */
const PROBE_BYTES = 256 * 1024;
/** In heartbeats without a commit. Later checkpoints take in what commands wrote, and what an export held back. */
const FIRST_CHECKPOINT = 3;
const CHECKPOINT_EVERY = 60;

/** The commits that will share the next transaction. */
interface Batch {
  commits: Commit[];
  results: Promise<(string[] | null)[]>;
}

export class SqliteStore implements Store {
  private readonly matches: MatchTables;
  private readonly records: RecordTable;
  private readonly timers: TimerTable;
  private readonly hints: HintTable;
  private readonly lists: ListTables;
  private readonly presence = new LocalPresence();
  private readonly listeners: ((hint: Hint) => void)[] = [];
  private readonly clock: ClockTable;
  private batch: Batch | undefined;
  private hasBeaten = false;
  private hasFailed = false;
  private idleBeats = 0;

  constructor(
    private readonly db: Database,
    private readonly role: Role,
    private readonly file: DurableFile,
    private readonly unlock: () => void,
  ) {
    this.matches = matchTables(db);
    this.records = recordTable(db);
    this.timers = timerTable(db);
    this.hints = hintTable(db);
    this.lists = listTables(db);
    this.clock = clockTable(db);
  }

  private write<T>(work: () => T): Promise<T> {
    return this.file.write(
      () => {
        this.records.distrustCache();
        return work();
      },
      () => {
        this.matches.forgetHeads();
        this.records.forgetCache();
        this.hasFailed = true;
      },
    );
  }

  private emit(hints: readonly Hint[]): void {
    for (const hint of hints) for (const listener of this.listeners) listener(hint);
  }

  private apply({
    matches,
    records,
    removeRows,
    addRows,
    appendRows,
    timers,
    removeMatches,
    hints,
  }: Commit): string[] | null {
    if (!matches.every((write) => this.matches.isAsExpected(write))) return null;
    if (records && !this.records.areAsExpected(records)) return null;
    records?.forEach((write) => this.records.write(write));
    removeRows?.forEach((row) => this.lists.remove(row));
    addRows?.forEach((row) => this.lists.add(row));
    appendRows?.forEach((row) => this.lists.append(row));
    timers?.forEach((timer) => this.timers.write(timer));
    if (this.role === 'admin') hints?.forEach((hint) => this.hints.add(hint));
    removeMatches?.forEach((id) => this.matches.remove(id));
    return matches.map((write) => this.matches.write(write));
  }

  commit(commit: Commit): Promise<string[] | null> {
    this.idleBeats = 0;
    const { commits, results } = (this.batch ??= this.openBatch());
    const index = commits.push(commit) - 1;
    return results.then((all) => all[index] ?? null);
  }

  private openBatch(): Batch {
    const commits: Commit[] = [];
    const seal = (): void => {
      if (this.batch?.commits === commits) this.batch = undefined;
    };
    const results = this.write(() => {
      seal();
      this.file.pace.note(commits.length);
      const applied = commits.map((commit) => this.apply(commit));
      this.matches.flushLog();
      return applied;
    }).then(
      (applied) => {
        commits.forEach(({ hints }, index) => {
          if (hints && applied[index]) this.emit(hints);
        });
        return applied;
      },
      (error: unknown) => {
        seal();
        throw error;
      },
    );
    return { commits, results };
  }

  readMatch(id: string): Promise<StoredMatch | null> {
    return this.file.read(() => this.matches.read(id));
  }

  readLog(id: string): Promise<string[]> {
    return this.file.read(() => this.matches.readLog(id));
  }

  read(kind: string, keys: readonly string[]): Promise<(string | null)[]> {
    return this.file.read(() => this.records.read(kind, keys));
  }

  setAside(id: string): Promise<void> {
    return this.write(() => this.matches.setAside(id));
  }

  async claimTimers(now: number, until: number, limit: number): Promise<Timer[]> {
    const isAnyDue = await this.file.read(() => this.timers.isAnyDue(now));
    return isAnyDue ? this.write(() => this.timers.claim(now, until, limit)) : [];
  }

  rows(list: string, page: Page): Promise<string[]> {
    return this.file.read(() => this.lists.page(list, page));
  }

  countRows(list: string): Promise<number> {
    return this.file.read(() => this.lists.count(list));
  }

  rankOf(row: Row): Promise<number | null> {
    return this.file.read(() => this.lists.rankOf(row));
  }

  async beat(policy: BeatPolicy): Promise<Beat> {
    this.file.guard.checkAndRescue();
    if (this.hasFailed) {
      // A heartbeat is so small that it could succeed on a disk where no move does.
      await this.write(() => this.db.exec(`UPDATE site SET probe = randomblob(${PROBE_BYTES})`));
      await this.write(() => this.db.exec('UPDATE site SET probe = NULL'));
      this.hasFailed = false;
    }
    const isNew = !this.hasBeaten;
    const { wallMs, downtimeMs, wasDown, hints } = await this.write(() => {
      this.records.removeExpired();
      return { ...this.clock.beat(policy, isNew), hints: this.hints.take() };
    });
    this.hasBeaten = true;
    // Until a checkpoint the changes are only in the log beside the file, and hosts copy the file alone.
    if (++this.idleBeats % CHECKPOINT_EVERY === FIRST_CHECKPOINT) this.file.startCheckpoint();
    this.emit(hints);
    if (wasDown) {
      this.presence.resumedAt = wallMs - downtimeMs + policy.graceMs;
      this.emit([{ kind: 'missed' }]);
    }
    return { wallMs, downtimeMs, isNew };
  }

  lastMatchTime(): Promise<number | null> {
    return this.file.read(() => this.clock.lastMatchTime());
  }

  setMatchTime(now: number): Promise<void> {
    return this.write(() => this.clock.setMatchTime(now));
  }

  setPresence(change: PresenceChange, now: number): Promise<void> {
    this.emit(this.presence.setPresence(change, now));
    return Promise.resolve();
  }

  countOnline(): Promise<number> {
    return Promise.resolve(this.presence.onlineCount);
  }

  getPresence(playerIds: readonly string[], matchIds: readonly string[]): Promise<PresenceAnswer> {
    return Promise.resolve(this.presence.getPresence(playerIds, matchIds));
  }

  hasPageInView(playerId: string): Promise<boolean> {
    return Promise.resolve(this.presence.hasPageInView(playerId));
  }

  onHint(listener: (hint: Hint) => void): void {
    this.listeners.push(listener);
  }

  async *scanRecords(kind: string): AsyncIterable<{ key: string; value: string }[]> {
    for (let after = ''; ;) {
      const batch = await this.file.read(() => this.records.after(kind, after));
      const last = batch.at(-1);
      if (!last) return;
      after = last.key;
      yield batch;
    }
  }

  async *scanMatches(): AsyncIterable<string[]> {
    for (let after = 0; ;) {
      const batch = await this.file.read(() => this.matches.idsAfter(after));
      const last = batch.at(-1);
      if (!last) return;
      after = last[0];
      yield batch.map(([, id]) => id);
    }
  }

  async withSnapshot<T>(read: (snapshot: Store) => Promise<T>): Promise<T> {
    this.db.exec('BEGIN');
    try {
      return await read(this);
    } finally {
      this.db.exec('ROLLBACK');
    }
  }

  beginImport(): Promise<void> {
    return this.write(() => {
      if (holdsData(this.db)) throw new HostError(NOT_EMPTY);
      this.records.forgetCache();
      for (const table of DATA_TABLES) this.db.exec(`DELETE FROM ${table}`);
      this.db.exec('UPDATE site SET importing = 1, migrating = 0');
    });
  }

  finishImport(): Promise<void> {
    return this.write(() => this.db.exec('UPDATE site SET importing = 0'));
  }

  /** The tables were upgraded when the file was opened, and the folder's lock keeps older servers out. */
  beginMigration(): Promise<'current' | 'begun'> {
    return this.file.read(() => (siteFlag(this.db, 'migrating') ? 'begun' : 'current'));
  }

  finishMigration(): Promise<void> {
    return this.write(() => this.db.exec('UPDATE site SET migrating = 0'));
  }

  listSetAside(): Promise<string[]> {
    return this.file.read(() => this.matches.listSetAside());
  }

  readSetAside(id: string): Promise<SetAsideMatch | null> {
    return this.file.read(() => this.matches.readSetAside(id));
  }

  removeSetAside(id: string): Promise<void> {
    return this.write(() => this.matches.removeSetAside(id));
  }

  async close(): Promise<void> {
    await this.file.close();
    this.unlock();
  }
}
