import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { Allowance } from './allowance.ts';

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

/** Counts one for the key, and gives the refusal if there is one. */
export type SteadyLimit = (key: string) => Refused | undefined;

/** Rate limits, counted per server. With `RATE_LIMIT=off` none refuses. */
export class Limits {
  private readonly allowances: Allowance[] = [];
  /** A player's requests, of any kind. */
  readonly request: SteadyLimit;

  constructor(
    readonly isOn: boolean,
    private readonly now = (): number => performance.now(),
  ) {
    const message = `A player may send ${REQUESTS_PER_SECOND} requests a second.`;
    this.request = this.steady(REQUESTS_PER_SECOND, REQUEST_BURST, message);
  }

  /** For what comes all the time. Past it the wait is short, since the allowance fills steadily. */
  steady(perSecond: number, burst: number, message: string): SteadyLimit {
    if (!this.isOn) return () => undefined;
    const allowance = new Allowance(perSecond, burst, this.now);
    this.allowances.push(allowance);
    return (key) => {
      const waitMs = allowance.take(key);
      return waitMs > 0 ? tooMany(message, waitMs) : undefined;
    };
  }

  forgetIdle(): void {
    for (const allowance of this.allowances) allowance.forgetIdle();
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
