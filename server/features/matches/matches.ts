import type { Games } from '../../../shared/games/game.ts';
import { unseenWinner, withoutWinner } from '../../../shared/match/attendance.ts';
import { nextDeadline, passTime } from '../../../shared/match/deadlines.ts';
import { judge } from '../../../shared/match/ending.ts';
import { revised, type LogEntry, type Match } from '../../../shared/match/match.ts';
import { changeOperation, type Operation } from '../../../shared/match/operations.ts';
import { rematchOf } from '../../../shared/match/seating.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Seat } from '../../../shared/seat.ts';
import { nullIfUnreadable, Unreadable } from '../../core/base/errors.ts';
import type { Log } from '../../core/base/log.ts';
import { randomSetup } from '../../core/base/random.ts';
import type { Hints } from '../../core/cluster/hints.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import { backOff, Draft } from '../../core/store/draft.ts';
import type { DataStore, MatchWrite } from '../../core/store/store.ts';
import { isMilestone, isMoveWithEffects } from './effects.ts';
import { rowsOf } from './match-lists.ts';
import { canAppend, insertMatch, loadMatch, parkMatch, snapshotOf, type Loaded } from './match-store.ts';
import type { DatedMoment, MatchEffect } from '../../core/feature.ts';

export const NO_SUCH_MATCH = refuse('not_found', 'There is no such match.');

const look = changeOperation((match) => match);
/** Changes nothing, but is stored all the same, which sets the timer anew. */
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

export interface MatchChange {
  id: string;
  before: Match | null;
  /** `null` if the match is gone from the store. */
  after: Match | null;
  /** Whether this process stored the change. */
  isOwn: boolean;
}

interface Decided {
  match: Match;
  entries: LogEntry[];
  /** Whether playing the entries again gives this very match. */
  isAllLogged: boolean;
}

interface Parts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  hints: Hints;
  presence: Presence;
  log: Log;
  /** This server's id. */
  server: string;
  effects: readonly MatchEffect[];
}

/** Pure: lets time pass, so that a late move is never taken, and then applies each job's operation. */
function decide({ match: loaded, isOutdated }: Loaded, jobs: readonly Job[], moment: DatedMoment): Decided {
  // Newer rules may find a match decided already.
  const judged = isOutdated && loaded.status === 'playing' ? judge(loaded, moment.now) : loaded;
  const match = passTime(judged, moment);
  const change: Decided = { match, entries: [], isAllLogged: match === loaded };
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

/** Changes matches: `carryOut` is the whole sequence. The requests that a match gets in one event-loop turn share one commit. */
export class Matches {
  /** Answered by whatever keeps this server's followers. */
  seatsFollowing: (match: Match) => Seat[] = () => [];
  private readonly slots = new Map<string, Slot>();
  private readonly starting: Slot[] = [];
  private readonly listeners: ((change: MatchChange) => void)[] = [];

  constructor(private readonly parts: Parts) {
    parts.hints.on('match', ({ id }) => (this.slots.has(id) ? this.refresh(id) : undefined));
    parts.hints.onGap(() => Promise.all([...this.slots.keys()].map((id) => this.refresh(id))));
  }

  get server(): string {
    return this.parts.server;
  }

  moment(): DatedMoment {
    const { time, server } = this.parts;
    return { now: time.now(), date: time.wall(), server };
  }

  onChange(listener: (change: MatchChange) => void): void {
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

  /** This server's copy, if it has one. It may be stale. */
  held(id: string): Match | undefined {
    return this.slots.get(id)?.loaded?.match;
  }

  /** Adds a new match to a draft, with all that follows from it. */
  async add(draft: Draft, made: Match, moment: DatedMoment): Promise<void> {
    const match = await this.runEffects(draft, revised(made, { date: moment.date }), null, moment);
    insertMatch(draft, match, nextDeadline(match, moment.now));
  }

  /** Resolves when every operation on the match so far has been answered, one way or another. */
  async settled(id: string): Promise<void> {
    if (this.slots.get(id)?.isBusy) await this.read(id).catch(() => undefined);
  }

  /** The handler of a match's timer. */
  async meetDeadline(id: string): Promise<void> {
    // The timer of a match that is not there would fire for ever.
    if (!(await this.apply(id, rewrite)).ok) await this.parts.store.setAside(id);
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
  private async refresh(id: string): Promise<void> {
    const slot = this.slots.get(id);
    if (!slot) return;
    slot.isStale = true;
    await this.read(id).catch(nullIfUnreadable);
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
    // Drop the slot a turn later, so that a caller who now calls hold() keeps the cached match.
    if (slot.holds === 0) setImmediate(() => this.dropIfUnused(slot));
  }

  /** Load, decide, commit, publish. The ack is sent when this resolves, and other viewers' updates after it. */
  private async carryOut(slot: Slot, jobs: readonly Job[]): Promise<Match | null> {
    const { time } = this.parts;
    for (let attempt = 1; ; attempt++) {
      const isFresh = slot.isStale || !slot.loaded;
      if (isFresh) await this.reload(slot);
      if (!time.isCurrent) await time.catchUp();
      const { loaded } = slot;
      if (!loaded) return null;

      const moment = this.moment();
      const decided = decide(loaded, jobs, moment);
      if (decided.match !== loaded.match) {
        const stored = await this.commit(loaded, decided, moment);
        if (stored) {
          this.publish(slot, stored, true);
          return stored.match;
        }
      } else if (isFresh) {
        return loaded.match;
      }
      // Either a conflict, or nothing to commit and so no proof that the cached copy was right.
      slot.isStale = true;
      await backOff(attempt);
    }
  }

  /** Gives `null` if the match was no longer the one decided on. An ordinary move only appends to the log. */
  private async commit(loaded: Loaded, decided: Decided, moment: DatedMoment): Promise<Loaded | null> {
    const { store } = this.parts;
    const isOrdinary = !isMilestone(decided.match, loaded.match);
    const draft =
      isOrdinary && !isMoveWithEffects(decided.match, loaded.match) ? undefined : new Draft(store);
    const match = draft ? await this.addEffects(draft, loaded.match, decided.match, moment) : decided.match;
    const dueAt = nextDeadline(match, moment.now);
    const appends =
      isOrdinary && match === decided.match && decided.isAllLogged && canAppend(loaded, match, dueAt);
    const write: MatchWrite = {
      id: match.id,
      expected: loaded.revision,
      entries: decided.entries.map((entry) => JSON.stringify(entry)),
      snapshot: appends ? undefined : snapshotOf(match, dueAt),
    };
    draft?.matches.unshift(write);
    const revision = (await store.commit(draft?.toCommit() ?? { matches: [write] }))?.[0];
    if (revision === undefined) return null;
    const tailLength = appends ? loaded.tailLength + decided.entries.length : 0;
    return { match, revision, dueAt: appends ? loaded.dueAt : dueAt, tailLength, isOutdated: false };
  }

  private async addEffects(draft: Draft, before: Match, changed: Match, moment: DatedMoment): Promise<Match> {
    const dated = changed.status === before.status ? changed : revised(changed, { date: moment.date });
    const witnessed = await this.witnessed(before, dated);
    const following = this.seatsFollowing(witnessed);
    const after = await this.runEffects(draft, witnessed, before, { ...moment, following });
    draft.moveRows(rowsOf(before), rowsOf(after));
    if (after.rematch.next !== null && before.rematch.next === null)
      await this.add(draft, rematchOf(after, randomSetup(after.rematch.next), moment), moment);
    return after;
  }

  /** A win by forfeit needs its winner to have been at the match, or else to be connected now. */
  private async witnessed(before: Match, match: Match): Promise<Match> {
    const winner = unseenWinner(before, match);
    if (winner === null) return match;
    const { awaySince } = await this.parts.presence.getPresence([winner]);
    return awaySince[0] === null ? match : withoutWinner(match);
  }

  private async runEffects(
    draft: Draft,
    match: Match,
    before: Match | null,
    moment: DatedMoment,
  ): Promise<Match> {
    let after = match;
    for (const effect of this.parts.effects) after = await effect(draft, after, before, moment);
    return after;
  }

  private async reload(slot: Slot): Promise<void> {
    const { store, log } = this.parts;
    slot.isStale = false;
    const loaded = await loadMatch(this.parts, slot.id, slot.loaded).catch(async (error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
      if (error.lacksGame) await parkMatch(store, slot.id).catch(nullIfUnreadable);
      if (error.cause !== 'corrupt') throw error;
      await store.setAside(slot.id);
      log.error({ match: slot.id }, 'A corrupt match was set aside. See "duelhall aside".');
      return null;
    });
    if (loaded !== slot.loaded) this.publish(slot, loaded, false);
  }

  private publish(slot: Slot, loaded: Loaded | null, isOwn: boolean): void {
    const change = { id: slot.id, before: slot.loaded?.match ?? null, after: loaded?.match ?? null, isOwn };
    slot.loaded = loaded;
    for (const listener of this.listeners) listener(change);
  }
}
