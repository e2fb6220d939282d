import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { FairQueue } from '../limits/fair-queue.ts';
import { tooMany } from '../limits/limits.ts';

/** Two, so that one is worked on while another waits for Redis. More would only lengthen each turn of the event loop. */
const AT_ONCE = 2;
/** A school of 600, each of whom opens a page with two lists. */
const WAITING_PER_ADDRESS = 1200;
const WAITING_IN_ALL = 3000;
/** Up to here each caller gets a fresh answer, so on a quiet site a list is never behind. */
const FRESH_PER_SECOND = 10;
const SHARED_MS = 1000;

type Answer = Promise<Decision<unknown>>;

/** Pages of lists cost a hundred times what other routes do. They are made a few at a time, and a popular one is shared. */
export class ListAnswers {
  private readonly queue = new FairQueue(AT_ONCE);
  private readonly recent = new Map<string, { count: number; latest: Answer | undefined }>();

  constructor(private readonly isLimited: boolean) {}

  /** `page` names all that the answer depends on. It is `null` for one that is never shared. */
  answer(page: string | null, address: string, make: () => Decision<unknown> | Answer): Answer {
    const asked =
      page === null ? { count: 0, latest: undefined } : (this.recent.get(page) ?? this.remember(page));
    if (this.isLimited && asked.latest && asked.count >= FRESH_PER_SECOND) return asked.latest;
    if (this.isLimited && this.queue.isFullFor(address, WAITING_PER_ADDRESS, WAITING_IN_ALL))
      return Promise.resolve(tooMany('Too many lists are waiting to be read.', 2000));
    asked.count++;
    // SQLite answers at once, so without the wait a whole queue would be worked off before any move.
    asked.latest = this.queue.run(address, () => nextTurn().then(make));
    return asked.latest;
  }

  private remember(page: string): { count: number; latest: Answer | undefined } {
    const asked = { count: 0, latest: undefined };
    this.recent.set(page, asked);
    setTimeout(() => this.recent.delete(page), SHARED_MS).unref();
    return asked;
  }
}
