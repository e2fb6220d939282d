import { StoreUnavailable } from '../base/errors.ts';
import { logFault, type Log } from '../base/log.ts';
import type { Timer, TimerStore } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';

export const TIMER_POLL_MS = 200;

/** If the server that claimed a timer dies, or its handler fails, it fires again after this long. */
const CLAIM_MS = 2000;
const CLAIM_LIMIT = 200;

/** It may be called early, twice, or on two servers at once. It must write its record, which sets the timer anew. */
export type TimerHandler = (id: string) => Promise<unknown>;

/** Fires stored timers, of matches and of any kind of record. Every server does, and each timer goes to one. */
export class Timers {
  /** So that a timer which keeps failing is logged once. */
  private readonly failing = new Set<string>();

  constructor(
    private readonly store: TimerStore,
    private readonly time: MatchTime,
    private readonly log: Log,
    private readonly handlers: Partial<Record<string, TimerHandler>>,
  ) {}

  async fireDue(): Promise<void> {
    await this.time.catchUp();
    for (let claimed = CLAIM_LIMIT; claimed === CLAIM_LIMIT;) {
      const now = this.time.now();
      const timers = await this.store.claimTimers(now, now + CLAIM_MS, CLAIM_LIMIT);
      await Promise.all(timers.map((timer) => this.fire(timer)));
      claimed = timers.length;
    }
  }

  private async fire({ kind, id }: Timer): Promise<void> {
    const name = `${kind}:${id}`;
    try {
      await this.handlers[kind]?.(id);
      this.failing.delete(name);
    } catch (error) {
      if (error instanceof StoreUnavailable || this.failing.has(name)) return;
      this.failing.add(name);
      logFault(this.log, error, { task: 'timer', [kind]: id });
    }
  }
}
