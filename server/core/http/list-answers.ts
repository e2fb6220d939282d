import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Decision } from '../../../shared/protocol/errors.ts';
import { weightOf, weightOfText } from '../base/weight.ts';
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
const SHARED_BYTES = 8_000_000;

type Answer = Promise<Decision<unknown>>;

/** A page within its second. Only the answer that will be shared is kept. */
interface Asked {
  count: number;
  shared?: Answer;
}

/** Pages of lists cost a hundred times what other routes do. They are made a few at a time, and a popular one is shared. */
export class ListAnswers {
  private readonly queue = new FairQueue(AT_ONCE);
  private readonly recent = new LRUCache<string, Asked>({
    maxSize: SHARED_BYTES,
    ttl: SHARED_MS,
    ttlAutopurge: true,
  });

  constructor(private readonly isLimited: boolean) {}

  /** `page` names all that the answer depends on. It is `null` for one that is never shared. */
  answer(page: string | null, address: string, make: () => Decision<unknown> | Answer): Answer {
    const asked = page === null ? undefined : this.recent.get(page);
    if (this.isLimited && this.queue.isFullFor(address, WAITING_PER_ADDRESS, WAITING_IN_ALL))
      return Promise.resolve(tooMany('Too many lists are waiting to be read.', 2000));
    // Sending a long page costs time too, so those who share one still take turns.
    const shared = asked?.shared;
    if (shared) return shared.then((made) => this.queue.run(address, () => nextTurn(made)));
    // SQLite answers at once, so without the wait a whole queue would be worked off before any move.
    const answer = this.queue.run(address, () => nextTurn().then(make));
    if (page === null || !this.isLimited) return answer;
    if (!asked) this.recent.set(page, { count: 1 }, { size: weightOfText(page) });
    else if (++asked.count >= FRESH_PER_SECOND) this.share(page, asked, answer);
    return answer;
  }

  private share(page: string, asked: Asked, answer: Answer): void {
    asked.shared = answer;
    const weigh = (made: unknown): void => {
      // The cache weighs only a new value.
      if (this.recent.peek(page) === asked)
        this.recent.set(page, { ...asked }, { size: weightOf([page, made]), noUpdateTTL: true });
    };
    answer.then(weigh, () => undefined);
  }
}
