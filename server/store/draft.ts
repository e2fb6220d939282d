import type { Commit, RecordKindName, RecordWrite, Hint, MatchWrite, Row, Store } from './store.ts';
import { StoreUnavailable } from './store.ts';

/** Each conflict means that someone else got through, so this many in a row is not bad luck. */
export const MAX_ATTEMPTS = 50;
export const TOO_MANY_CONFLICTS = 'Too many changes were made to the same data at once.';

const nameOf = ({ list, row }: Row): string => `${list}\n${row}`;

/** One commit in the making. It remembers what was read, and holds only if what it overwrites is still that. */
export class Draft {
  private readonly known = new Map<string, string | null>();
  private readonly entries = new Map<string, RecordWrite>();
  private readonly rows = new Map<string, { row: Row; present: boolean }>();
  readonly matches: MatchWrite[] = [];
  readonly removeMatches: string[] = [];
  readonly hints: Hint[] = [];

  constructor(private readonly store: Store) {}

  /** Sees this draft's own writes. */
  async read(kind: RecordKindName, key: string): Promise<string | null> {
    const name = `${kind}:${key}`;
    if (!this.known.has(name)) {
      const [value = null] = await this.store.read(kind, [key]);
      if (!this.known.has(name)) this.known.set(name, value);
    }
    const written = this.entries.get(name);
    return written ? written.value : (this.known.get(name) ?? null);
  }

  /** An entry that was not read first is expected not to exist. */
  write(kind: RecordKindName, key: string, value: string | null, keepMs?: number): void {
    const name = `${kind}:${key}`;
    const expected = this.known.get(name) ?? null;
    this.known.set(name, expected);
    this.entries.set(name, { kind, key, expected, value, keepMs });
  }

  async remove(kind: RecordKindName, key: string): Promise<void> {
    if ((await this.read(kind, key)) !== null) this.write(kind, key, null);
  }

  /** Turns the rows that something had into the rows that it has now. */
  moveRows(before: readonly Row[], after: readonly Row[]): void {
    const had = new Set(before.map(nameOf));
    const has = new Set(after.map(nameOf));
    for (const row of before) if (!has.has(nameOf(row))) this.rows.set(nameOf(row), { row, present: false });
    for (const row of after) if (!had.has(nameOf(row))) this.rows.set(nameOf(row), { row, present: true });
  }

  toCommit(): Commit {
    const rows = [...this.rows.values()];
    return {
      matches: this.matches,
      entries: [...this.entries.values()],
      removeRows: rows.filter(({ present }) => !present).map(({ row }) => row),
      addRows: rows.filter(({ present }) => present).map(({ row }) => row),
      removeMatches: this.removeMatches,
      hints: this.hints,
    };
  }

  get isEmpty(): boolean {
    return (
      this.entries.size +
        this.rows.size +
        this.matches.length +
        this.removeMatches.length +
        this.hints.length ===
      0
    );
  }
}

/** Decides and commits, and on a conflict decides again from fresh reads. */
export async function transact<T>(store: Store, decide: (draft: Draft) => T | Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const draft = new Draft(store);
    const result = await decide(draft);
    if (draft.isEmpty || (await store.commit(draft.toCommit()))) return result;
  }
  throw new StoreUnavailable(TOO_MANY_CONFLICTS);
}
