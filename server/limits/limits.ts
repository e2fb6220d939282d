import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Refused } from '../../shared/protocol/errors.ts';

const REQUESTS_PER_SECOND = 30;
const REQUEST_BURST = 60;

export function tooMany(message: string, retryAfterMs: number): Refused {
  return refuse('rate_limited', message, { retryAfterMs: Math.max(1, Math.ceil(retryAfterMs)) });
}

/** So many in so long, for each key. Both give the refusal, if there is one. */
export interface RateLimit {
  take(key: string): Promise<Refused | undefined>;
  /** Counts nothing. */
  check(key: string): Promise<Refused | undefined>;
}

/** Rate limits, counted per server. With `RATE_LIMIT=off` none refuses. */
export class Limits {
  /** For each player, when their allowance will be full again. A token bucket needs no more. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    readonly isOn: boolean,
    private readonly now = (): number => performance.now(),
  ) {}

  /** Synchronous, so that a connection's requests keep their order. */
  request(playerId: string): Refused | undefined {
    if (!this.isOn) return undefined;
    const now = this.now();
    const costMs = 1000 / REQUESTS_PER_SECOND;
    const fullAt = Math.max(now, this.fullAt.get(playerId) ?? 0) + costMs;
    const overMs = fullAt - now - REQUEST_BURST * costMs;
    // A thousandth of a millisecond is rounding.
    if (overMs > 0.001) return tooMany(`A player may send ${REQUESTS_PER_SECOND} requests a second.`, overMs);
    this.fullAt.set(playerId, fullAt);
    return undefined;
  }

  forgetIdlePlayers(): void {
    const now = this.now();
    for (const [id, fullAt] of this.fullAt) if (fullAt < now) this.fullAt.delete(id);
  }

  /** A feature declares its own limits with this. */
  rate(count: number, seconds: number, message: string): RateLimit {
    const limiter = new RateLimiterMemory({ points: count, duration: seconds });
    return {
      take: async (key) => {
        try {
          if (this.isOn) await limiter.consume(key);
          return undefined;
        } catch (over) {
          if (over instanceof RateLimiterRes) return tooMany(message, over.msBeforeNext);
          throw over;
        }
      },
      async check(key) {
        const used = await limiter.get(key);
        return used?.remainingPoints === 0 ? tooMany(message, used.msBeforeNext) : undefined;
      },
    };
  }
}
