import { setTimeout as delay } from 'node:timers/promises';
import { nullIfUnreadable, StoreUnavailable } from '../base/errors.ts';
import {
  decodeIfReadable,
  decodeRecord,
  encodeRecord,
  formatOf,
  rowsOfRecord,
  type Alias,
  type RecordKind,
} from './records.ts';
import {
  STORE_FORMAT,
  type Commit,
  type DataStore,
  type Hint,
  type MatchWrite,
  type RecordWrite,
  type Row,
  type TimerWrite,
} from './store.ts';

/** Each conflict means that someone else got through, so this many in a row is not bad luck. */
const MAX_ATTEMPTS = 50;
/** Most conflicts are between two, and the first retry settles them. */
const ATTEMPTS_WITHOUT_PAUSE = 2;
const LONGEST_PAUSE_MS = 40;

const rowName = ({ list, row }: Row): string => `${list}\n${row}`;
const recordName = (kind: string, key: string): string => `${kind}:${key}`;
const aliasName = ({ kind, key }: Alias): string => recordName(kind, key);

/** One commit in the making. It remembers what was read, and holds only if what it overwrites is still that. */
export class Draft {
  /** The text that the store had, by record. */
  private readonly stored = new Map<string, string | null>();
  /** The latest value read or put, which spares parsing it again. */
  private readonly values = new Map<string, unknown>();
  private readonly writes = new Map<string, RecordWrite>();
  private readonly rows = new Map<string, { row: Row; present: boolean }>();
  private readonly timers = new Map<string, TimerWrite>();
  readonly matches: MatchWrite[] = [];
  readonly removeMatches: string[] = [];
  readonly appendRows: Row[] = [];
  readonly hints: Hint[] = [];

  constructor(readonly store: DataStore) {}

  /** Sees this draft's own writes. Throws `Unreadable`. */
  async get<T>(kind: RecordKind<T>, key: string): Promise<T | null> {
    const text = await this.readText(kind.name, key);
    const name = recordName(kind.name, key);
    if (!this.values.has(name)) this.values.set(name, text === null ? null : decodeRecord(kind, key, text));
    return this.knownValue(kind, key);
  }

  /** For work that must go on without a record that is damaged. Do not put a record that this gave as `null`. */
  getIfReadable<T>(kind: RecordKind<T>, key: string): Promise<T | null> {
    return this.get(kind, key).catch(nullIfUnreadable);
  }

  /** The key of the record that has this alias. */
  find({ kind, key }: Alias): Promise<string | null> {
    return this.readText(kind, key);
  }

  /**
   * Writes a record with the rows, aliases and timer that follow from it; `null` removes them all. A record that
   * this draft has not read is expected not to exist.
   */
  put<T>(kind: RecordKind<T>, key: string, value: T | null): void {
    const name = recordName(kind.name, key);
    const before = this.knownValue(kind, key);
    const rows = (of: T | null): Row[] => (of === null ? [] : rowsOfRecord(kind, key, of));
    const aliases = (of: T | null): Alias[] => (of === null ? [] : (kind.aliases?.(of) ?? []));
    const timer = (of: T | null): number | null => (of === null ? null : (kind.timer?.(of) ?? null));

    this.moveRows(rows(before), rows(value));
    this.moveAliases(aliases(before), aliases(value), key);
    // An older format may lack rows and aliases that follow from the record today.
    if (this.isOutdated(name)) {
      this.moveRows([], rows(value));
      for (const alias of aliases(value))
        if (!this.writes.has(aliasName(alias))) this.writes.set(aliasName(alias), { ...alias, value: key });
    }
    if (timer(before) !== null || timer(value) !== null)
      this.setTimer({ kind: kind.name, id: key, at: timer(value) });
    this.writeText(kind.name, key, value === null ? null : encodeRecord(value), kind.keepMs);
    this.values.set(name, value);
  }

  /** Changes a record, if there is one. Giving back the very same value writes nothing. */
  async update<T>(kind: RecordKind<T>, key: string, change: (value: T) => T): Promise<T | null> {
    const before = await this.get(kind, key);
    const after = before === null ? null : change(before);
    if (after !== before) this.put(kind, key, after);
    return after;
  }

  async remove<T>(kind: RecordKind<T>, key: string): Promise<void> {
    const text = await this.readText(kind.name, key);
    if (text === null) return;
    this.values.set(recordName(kind.name, key), decodeIfReadable(kind, key, text));
    this.put(kind, key, null);
  }

  /** Like `get`, and the commit holds only if nobody has changed the record meanwhile. */
  async getUnchanged<T>(kind: RecordKind<T>, key: string): Promise<T | null> {
    const value = await this.get(kind, key);
    const name = recordName(kind.name, key);
    if (!this.writes.has(name))
      this.writes.set(name, { kind: kind.name, key, expected: this.stored.get(name) ?? null });
    return value;
  }

  /** Turns the rows that something had into the rows that it has now. */
  moveRows(before: readonly Row[], after: readonly Row[]): void {
    const had = new Set(before.map(rowName));
    const has = new Set(after.map(rowName));
    for (const row of before)
      if (!has.has(rowName(row))) this.rows.set(rowName(row), { row, present: false });
    for (const row of after) if (!had.has(rowName(row))) this.rows.set(rowName(row), { row, present: true });
  }

  /** Turns the aliases that led to `target` into those that lead to it now. */
  moveAliases(before: readonly Alias[], after: readonly Alias[], target: string): void {
    const had = new Set(before.map(aliasName));
    const has = new Set(after.map(aliasName));
    // An alias goes with its record, whose own condition guards it.
    for (const alias of before)
      if (!has.has(aliasName(alias))) this.writes.set(aliasName(alias), { ...alias, value: null });
    for (const alias of after) if (!had.has(aliasName(alias))) this.writeText(alias.kind, alias.key, target);
  }

  setTimer(timer: TimerWrite): void {
    this.timers.set(recordName(timer.kind, timer.id), timer);
  }

  toCommit(): Commit {
    const rows = [...this.rows.values()];
    return {
      matches: this.matches,
      records: [...this.writes.values()],
      removeRows: rows.filter(({ present }) => !present).map(({ row }) => row),
      addRows: rows.filter(({ present }) => present).map(({ row }) => row),
      appendRows: this.appendRows,
      timers: [...this.timers.values()],
      removeMatches: this.removeMatches,
      hints: this.hints,
    };
  }

  get isEmpty(): boolean {
    const lengths =
      this.matches.length + this.removeMatches.length + this.appendRows.length + this.hints.length;
    return this.writes.size + this.rows.size + this.timers.size + lengths === 0;
  }

  private knownValue<T>(kind: RecordKind<T>, key: string): T | null {
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- only values of this kind are kept under its name.
    return (this.values.get(recordName(kind.name, key)) ?? null) as T | null;
  }

  private isOutdated(name: string): boolean {
    const stored = this.stored.get(name);
    return !!stored && formatOf(stored) < STORE_FORMAT;
  }

  private async readText(kind: string, key: string): Promise<string | null> {
    const name = recordName(kind, key);
    if (!this.stored.has(name)) {
      const [text = null] = await this.store.read(kind, [key]);
      if (!this.stored.has(name)) this.stored.set(name, text);
    }
    const written = this.writes.get(name)?.value;
    return written === undefined ? (this.stored.get(name) ?? null) : written;
  }

  private writeText(kind: string, key: string, value: string | null, keepMs?: number): void {
    const name = recordName(kind, key);
    const expected = this.stored.get(name) ?? null;
    this.stored.set(name, expected);
    this.writes.set(name, { kind, key, expected, value, keepMs });
  }
}

/** Comes before each new try after a conflict. Pauses are random, so that a crowd does not collide again. */
export async function backOff(failedAttempts: number): Promise<void> {
  if (failedAttempts >= MAX_ATTEMPTS)
    throw new StoreUnavailable('Too many changes were made to the same data at once.');
  if (failedAttempts > ATTEMPTS_WITHOUT_PAUSE)
    await delay(Math.random() * Math.min(LONGEST_PAUSE_MS, 2 ** (failedAttempts - ATTEMPTS_WITHOUT_PAUSE)));
}

/** Decides and commits, and on a conflict decides again from fresh reads. */
export async function transact<T>(store: DataStore, decide: (draft: Draft) => T | Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const draft = new Draft(store);
    const result = await decide(draft);
    if (draft.isEmpty || (await store.commit(draft.toCommit()))) return result;
    await backOff(attempt);
  }
}

/** Removes the records that have this one as their `owner`. */
export async function removeOwned(
  draft: Draft,
  kinds: readonly RecordKind[],
  owner: RecordKind,
  key: string,
): Promise<void> {
  for (const kind of kinds) if (kind.owner === owner) await draft.remove(kind, key);
}
