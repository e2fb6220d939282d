import type { Redis } from 'ioredis';
import { HOUR_MS } from '../../../../shared/time.ts';
import { StoreUnavailable } from '../../base/errors.ts';
import type { Warnings } from '../../base/warnings.ts';
import { checkUp } from './checkup.ts';
import { ask, connectionFailureOf, runScript } from './connection.ts';
import { KEYS } from './keys.ts';
import { EMPTIED } from './scripts.ts';

/** After a write that found Redis full, it counts as full until it has this much room again. */
const PROBE_BYTES = 256 * 1024;
const BEATS_PER_CHECKUP = 10;

const FULL = 'Redis is full. Raise its maxmemory, and play goes on by itself.';
const WAS_EMPTIED =
  'Redis has lost this site’s data: it was flushed, or restarted without its files. Start it with its files or run "duelhall import FILE", and play goes on by itself. To begin again with an empty store, restart this server.';

/** Notices a Redis that answers, but is full or has been emptied, and fails the heartbeat for as long as that lasts. */
export class Condition {
  private beats = 0;
  private isFull = false;
  /** Since the last heartbeat that got through. */
  wasEmptied = false;

  constructor(
    private readonly redis: Redis,
    private readonly replicas: number,
    private readonly warnings: Warnings,
  ) {}

  get hasSeenSite(): boolean {
    return this.beats > 0;
  }

  /** For a read that found nothing, which must not pass for "no such player" when everything has gone. */
  async confirmAbsence(): Promise<void> {
    if (this.hasSeenSite && !(await ask(this.redis.hexists(KEYS.site, 'format'))))
      throw this.explain(new StoreUnavailable(EMPTIED));
  }

  /** Notes what a failure shows, and gives it in words that the host can act on. */
  explain(error: unknown): unknown {
    if (!(error instanceof StoreUnavailable)) return error;
    if (error.message.includes('OOM ')) {
      this.isFull = true;
      return new StoreUnavailable(`${FULL} (OOM)`);
    }
    if (error.message.includes(EMPTIED)) {
      this.wasEmptied = true;
      return new StoreUnavailable(WAS_EMPTIED);
    }
    const failure = connectionFailureOf(this.redis);
    return failure === undefined ? error : new StoreUnavailable(`Redis: ${failure}`);
  }

  async beat<Answer>(send: () => Promise<Answer>): Promise<Answer> {
    try {
      // A heartbeat is so small that it could succeed where no move does.
      if (this.isFull) await runScript(this.redis, 'probe', [KEYS.probe], ['x'.repeat(PROBE_BYTES)]);
      this.isFull = false;
      const answer = await send();
      if (this.wasEmptied)
        this.warnings.raise(
          'store_emptied',
          'Redis was emptied, and the site goes on with what it holds now.',
          HOUR_MS,
        );
      this.wasEmptied = false;
      if (++this.beats % BEATS_PER_CHECKUP === 0) void checkUp(this.redis, this.replicas, this.warnings);
      return answer;
    } catch (error) {
      throw this.explain(error);
    }
  }
}
