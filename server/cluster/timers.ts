import { logFault, type Log } from '../base/log.ts';
import { StoreUnavailable, type Store } from '../store/store.ts';
import type { MatchTime } from './match-time.ts';
import type { Matches } from '../matches/matches.ts';

export const DEADLINE_POLL_MS = 200;

/** If the server that claimed a deadline dies, another takes it after this long. */
const CLAIM_MS = 2000;
const CLAIM_LIMIT = 200;
const FAULTS_BEFORE_SETTING_ASIDE = 3;

/** Fires stored deadlines: clocks, openings, expiry, and the bots and ticks of servers that died. */
export class Deadlines {
  private readonly faults = new Map<string, number>();

  constructor(
    private readonly store: Store,
    private readonly time: MatchTime,
    private readonly matches: Matches,
    private readonly log: Log,
  ) {}

  async fireDue(): Promise<void> {
    await this.time.catchUp();
    for (let claimed = CLAIM_LIMIT; claimed === CLAIM_LIMIT;) {
      const now = this.time.now();
      const ids = await this.store.claimDue(now, now + CLAIM_MS, CLAIM_LIMIT);
      await Promise.all(ids.map((id) => this.fire(id)));
      claimed = ids.length;
    }
  }

  private async fire(id: string): Promise<void> {
    try {
      // A deadline without a match would fire for ever.
      if (!(await this.matches.meetDeadline(id)).ok) await this.store.setAside(id);
      this.faults.delete(id);
    } catch (error) {
      if (error instanceof StoreUnavailable) return;
      logFault(this.log, error, { task: 'deadline', match: id });
      const faults = (this.faults.get(id) ?? 0) + 1;
      this.faults.set(id, faults);
      if (faults < FAULTS_BEFORE_SETTING_ASIDE) return;
      this.faults.delete(id);
      await this.matches.setAside(id, 'Its deadline keeps failing.');
    }
  }
}
