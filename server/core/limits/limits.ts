import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import { Allowance, type Quota } from './allowance.ts';

const REQUESTS_PER_SECOND = 30;
const REQUEST_BURST = 60;

export function tooMany(message: string, retryAfterMs: number): Refused {
  return refuse('rate_limited', message, { retryAfterMs: Math.max(1, Math.ceil(retryAfterMs)) });
}

/** Both give the refusal, if there is one. `amount` is 1 unless given. What is refused is not counted. */
export interface RateLimit {
  take(key: string, amount?: number): Refused | undefined;
  /** Counts nothing. To take from several limits or from none, check each first. */
  check(key: string, amount?: number): Refused | undefined;
}

const UNLIMITED: RateLimit = { take: () => undefined, check: () => undefined };

/** Rate limits, counted per server. Each feature declares its own. With `RATE_LIMIT=off` none refuses. */
export class Limits {
  /** A player's requests, of any kind. */
  readonly requests: RateLimit;
  /** Those of all an address's anonymous connections. It is the rate of the API, which shows them the same. */
  readonly anonymousRequests: RateLimit;

  constructor(
    readonly isOn: boolean,
    private readonly now = (): number => performance.now(),
  ) {
    const message = `A player may send ${REQUESTS_PER_SECOND} requests a second.`;
    this.requests = this.steady(REQUESTS_PER_SECOND, REQUEST_BURST, message);
    this.anonymousRequests = this.steady(300, 6000, 'This address sends too many anonymous requests.');
  }

  /** For what comes all the time. Past it the wait is short, since the allowance fills steadily. */
  steady(perSecond: number, burst: number, message: string): RateLimit {
    return this.limit({ most: burst, refill: 1, everyMs: 1000 / perSecond }, message);
  }

  /** So many in so long. The whole allowance comes back at once, that long after its first use. */
  rate(count: number, seconds: number, message: string): RateLimit {
    return this.limit({ most: count, refill: count, everyMs: seconds * 1000 }, message);
  }

  private limit(quota: Quota, message: string): RateLimit {
    if (!this.isOn) return UNLIMITED;
    const allowance = new Allowance(quota, this.now);
    const refusal = (waitMs: number): Refused | undefined =>
      waitMs > 0 ? tooMany(message, waitMs) : undefined;
    return {
      take: (key, amount = 1) => refusal(allowance.take(key, amount)),
      check: (key, amount = 1) => refusal(allowance.waitMs(key, amount)),
    };
  }
}
