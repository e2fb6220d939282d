import { passTime } from '../../shared/match/deadlines.ts';
import { revised, type Match } from '../../shared/match/match.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import type { Log } from '../base/log.ts';
import { MAX_ATTEMPTS, TOO_MANY_CONFLICTS } from '../store/draft.ts';
import { StoreUnavailable, type Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { commitChange, type Change } from './commit.ts';
import type { DatedMoment } from './effects.ts';
import { CorruptMatch, loadMatch, type Loaded } from './match-store.ts';
import { changeOperation, type Operation } from '../../shared/match/operations.ts';

export const NO_SUCH_MATCH = refuse('not_found', 'There is no such match.');

const look = changeOperation((match) => match);
/** Changes nothing, but is stored all the same, which sets the deadline anew. */
const rewrite = changeOperation((match) => revised(match, {}));

interface Job {
  operation: Operation;
  resolve: (decision: Decision<Match>) => void;
  reject: (error: unknown) => void;
  /** What its latest attempt gave. */
  outcome?: Decision<unknown> | { fault: unknown };
}

/** A match that this process is working on or holds. The copy is only a cache: no server owns a match. */
interface Slot {
  id: string;
  loaded: Loaded | null;
  isStale: boolean;
  isBusy: boolean;
  waiting: Job[];
  holds: number;
}

export interface MatchNews {
  id: string;
  before: Match | null;
  /** `null` if the match is gone from the store. */
  after: Match | null;
  /** Whether this process stored the change. */
  isOwn: boolean;
}

function decide(loaded: Match, jobs: readonly Job[], moment: DatedMoment): Change {
  const match = passTime(loaded, moment);
  const change: Change = { match, entries: [], isAllLogged: match === loaded };
  for (const job of jobs) {
    try {
      const decision = (job.outcome = job.operation(change.match, moment));
      if (!decision.ok) continue;
      if (decision.value.entry) change.entries.push(decision.value.entry);
      else if (decision.value.match !== change.match) change.isAllLogged = false;
      change.match = decision.value.match;
    } catch (fault) {
      job.outcome = { fault };
    }
  }
  return change;
}

/** Load, decide, commit, publish. The requests that a match gets in one event-loop turn share one commit. */
export class Matches {
  private readonly slots = new Map<string, Slot>();
  private readonly starting: Slot[] = [];
  private readonly listeners: ((news: MatchNews) => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly time: MatchTime,
    private readonly log: Log,
    readonly server: string,
  ) {}

  moment(): DatedMoment {
    return { now: this.time.now(), date: this.time.wall(), server: this.server };
  }

  onChange(listener: (news: MatchNews) => void): void {
    this.listeners.push(listener);
  }

  /** Resolves once the change is stored. Operations on one match apply in the order of these calls. */
  apply(id: string, operation: Operation): Promise<Decision<Match>> {
    const slot = this.slotOf(id);
    return new Promise((resolve, reject) => {
      slot.waiting.push({ operation, resolve, reject });
      if (slot.isBusy) return;
      slot.isBusy = true;
      if (this.starting.push(slot) === 1) setImmediate(this.startWork);
    });
  }

  /** The match as it is stored now. */
  read(id: string): Promise<Decision<Match>> {
    return this.apply(id, look);
  }

  /** Resolves when every operation on the match so far has been answered, one way or another. */
  async settled(id: string): Promise<void> {
    if (this.slots.get(id)?.isBusy) await this.read(id).catch(() => undefined);
  }

  meetDeadline(id: string): Promise<Decision<Match>> {
    return this.apply(id, rewrite);
  }

  /** Keeps a match in memory, and up to date, until it is released. */
  hold(id: string): void {
    this.slotOf(id).holds++;
  }

  release(id: string): void {
    const slot = this.slotOf(id);
    slot.holds--;
    this.dropIfUnused(slot);
  }

  /** Another server may have changed the match. */
  async refresh(id: string): Promise<void> {
    const slot = this.slots.get(id);
    if (!slot) return;
    slot.isStale = true;
    await this.read(id);
  }

  async refreshAll(): Promise<void> {
    await Promise.all([...this.slots.keys()].map((id) => this.refresh(id)));
  }

  async setAside(id: string, cause: string): Promise<void> {
    await this.store.setAside(id);
    this.log.error({ match: id, cause }, 'A corrupt match was set aside');
  }

  get heldCount(): number {
    return this.slots.size;
  }

  private slotOf(id: string): Slot {
    let slot = this.slots.get(id);
    if (!slot)
      this.slots.set(id, (slot = { id, loaded: null, isStale: true, isBusy: false, waiting: [], holds: 0 }));
    return slot;
  }

  private dropIfUnused(slot: Slot): void {
    if (!slot.isBusy && slot.holds === 0 && this.slots.get(slot.id) === slot) this.slots.delete(slot.id);
  }

  private readonly startWork = (): void => {
    for (const slot of this.starting.splice(0)) void this.work(slot);
  };

  private async work(slot: Slot): Promise<void> {
    while (slot.waiting.length > 0) {
      const jobs = slot.waiting.splice(0);
      try {
        const match = await this.carryOut(slot, jobs);
        for (const { outcome, resolve, reject } of jobs) {
          if (!match || !outcome) resolve(NO_SUCH_MATCH);
          else if ('fault' in outcome) reject(outcome.fault);
          else resolve(outcome.ok ? accept(match) : outcome);
        }
      } catch (error) {
        // The commit may have gone through.
        slot.isStale = true;
        for (const { reject } of jobs) reject(error);
      }
    }
    slot.isBusy = false;
    // Whoever asked may be about to hold it.
    if (slot.holds === 0) setImmediate(() => this.dropIfUnused(slot));
  }

  private async carryOut(slot: Slot, jobs: readonly Job[]): Promise<Match | null> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const isFresh = slot.isStale || !slot.loaded;
      if (isFresh) await this.reload(slot);
      if (!this.time.isCurrent) await this.time.catchUp();
      const { loaded } = slot;
      if (!loaded) return null;

      const moment = this.moment();
      const change = decide(loaded.match, jobs, moment);
      if (change.match !== loaded.match) {
        const stored = await commitChange(this.store, loaded, change, moment);
        if (stored) {
          this.publish(slot, stored, true);
          return stored.match;
        }
      } else if (isFresh) {
        return loaded.match;
      }
      // Either a conflict, or nothing to commit and so no proof that the cached copy was right.
      slot.isStale = true;
    }
    throw new StoreUnavailable(TOO_MANY_CONFLICTS);
  }

  private async reload(slot: Slot): Promise<void> {
    slot.isStale = false;
    const loaded = await loadMatch(this.store, slot.id, slot.loaded).catch(async (error: unknown) => {
      if (!(error instanceof CorruptMatch)) throw error;
      await this.setAside(slot.id, 'It cannot be read.');
      return null;
    });
    if (loaded !== slot.loaded) this.publish(slot, loaded, false);
  }

  private publish(slot: Slot, loaded: Loaded | null, isOwn: boolean): void {
    const news = { id: slot.id, before: slot.loaded?.match ?? null, after: loaded?.match ?? null, isOwn };
    slot.loaded = loaded;
    for (const listener of this.listeners) listener(news);
  }
}
