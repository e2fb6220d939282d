import type { MatchTime } from '../cluster/match-time.ts';
import type { ClusterStore } from '../store/store.ts';

/** Without the cause, which may name a path or a host. */
export const STORE_PROBLEM = 'The store does not answer, or cannot be written. The log says why.';

/** Whether this server can serve players, and if not, why. */
export class Readiness {
  /** Why `/readyz` fails whatever the store says, or `null`. */
  closedBecause: string | null = 'The server is starting.';
  /** Until then only the health routes answer, since the store may be in an older format. */
  hasStarted = false;
  takesSockets = false;

  constructor(
    private readonly store: ClusterStore,
    private readonly time: MatchTime,
  ) {}

  open(): void {
    this.closedBecause = null;
    this.hasStarted = true;
    this.takesSockets = true;
  }

  /** What `/readyz` says is wrong, or `null`. */
  async problem(): Promise<string | null> {
    return (
      this.closedBecause ??
      Promise.all([this.time.catchUp(), this.store.lastMatchTime()]).then(
        () => null,
        () => STORE_PROBLEM,
      )
    );
  }
}
