import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';

/** So nothing waits below 4,000 commits a second. */
const SPACING_PER_COMMIT_MS = 0.25;
const LONGEST_SPACING_MS = 8;

/** A batch costs much the same CPU whatever it holds, so after a large one the next is given a little time to fill. */
export class Pace {
  private nextAt = 0;

  /** As a batch begins. */
  note(commits: number): void {
    this.nextAt = performance.now() + Math.min(LONGEST_SPACING_MS, commits * SPACING_PER_COMMIT_MS);
  }

  /** Resolves when the next batch may begin, and never within this turn. */
  wait(): Promise<void> {
    const waitMs = this.nextAt - performance.now();
    return waitMs < 1 ? nextTurn() : delay(Math.floor(waitMs));
  }
}
