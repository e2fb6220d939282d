import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Refused } from '../../shared/protocol/errors.ts';
import { LISTS } from '../store/rows.ts';
import type { Store } from '../store/store.ts';

const REQUESTS_PER_SECOND = 30;
const REQUEST_BURST = 60;
const MATCHES_PER_MINUTE = 30;
const UNFINISHED_MATCHES = 20;
/** A school shares one address. */
const GUESTS_PER_TEN_MINUTES = 600;
const HTTP_REQUESTS_PER_MINUTE = 6000;

const TOO_MANY_STARTS = `A player may start ${MATCHES_PER_MINUTE} matches a minute.`;

function tooMany(message: string, retryAfterMs: number): Refused {
  return refuse('rate_limited', message, { retryAfterMs: Math.max(1, Math.ceil(retryAfterMs)) });
}

/** The contract's limits, counted per server. Each check gives the refusal, if there is one. */
export class Limits {
  /** For each player, when their allowance will be full again. A token bucket needs no more. */
  private readonly fullAt = new Map<string, number>();
  private readonly matches = new RateLimiterMemory({ points: MATCHES_PER_MINUTE, duration: 60 });
  private readonly guests = new RateLimiterMemory({ points: GUESTS_PER_TEN_MINUTES, duration: 600 });
  private readonly http = new RateLimiterMemory({ points: HTTP_REQUESTS_PER_MINUTE, duration: 60 });

  constructor(
    private readonly store: Store,
    readonly isOn: boolean,
  ) {}

  /** Synchronous, so that a connection's requests keep their order. */
  request(playerId: string): Refused | undefined {
    if (!this.isOn) return undefined;
    const now = performance.now();
    const costMs = 1000 / REQUESTS_PER_SECOND;
    const fullAt = Math.max(now, this.fullAt.get(playerId) ?? 0) + costMs;
    const overMs = fullAt - now - REQUEST_BURST * costMs;
    if (overMs > 0) return tooMany(`A player may send ${REQUESTS_PER_SECOND} requests a second.`, overMs);
    this.fullAt.set(playerId, fullAt);
    return undefined;
  }

  forgetIdlePlayers(): void {
    const now = performance.now();
    for (const [id, fullAt] of this.fullAt) if (fullAt < now) this.fullAt.delete(id);
  }

  /** Whether the player may start another match. It does not count one. */
  async roomForMatch(playerId: string): Promise<Refused | undefined> {
    if (!this.isOn) return undefined;
    if ((await this.store.countRows(LISTS.unfinished(playerId))) >= UNFINISHED_MATCHES) {
      return tooMany(
        `A player may have ${UNFINISHED_MATCHES} unfinished matches. Finish or resign one.`,
        1000,
      );
    }
    const started = await this.matches.get(playerId);
    return started?.remainingPoints === 0 ? tooMany(TOO_MANY_STARTS, started.msBeforeNext) : undefined;
  }

  async newMatch(playerId: string): Promise<Refused | undefined> {
    return (await this.roomForMatch(playerId)) ?? this.consume(this.matches, playerId, TOO_MANY_STARTS);
  }

  /** For a match that quick match has made, which it is too late to refuse. */
  countMatch(playerId: string): void {
    void this.consume(this.matches, playerId, TOO_MANY_STARTS);
  }

  newGuest(address: string): Promise<Refused | undefined> {
    return this.consume(this.guests, address, 'Too many new players have come from this address.');
  }

  httpRequest(address: string): Promise<Refused | undefined> {
    return this.consume(this.http, address, 'Too many requests have come from this address.');
  }

  private async consume(
    limiter: RateLimiterMemory,
    key: string,
    message: string,
  ): Promise<Refused | undefined> {
    try {
      if (this.isOn) await limiter.consume(key);
      return undefined;
    } catch (over) {
      if (over instanceof RateLimiterRes) return tooMany(message, over.msBeforeNext);
      throw over;
    }
  }
}
