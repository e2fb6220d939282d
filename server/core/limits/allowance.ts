import { LRUCache } from 'lru-cache';

/** A key may use `most`, and gets `refill` of it back every `everyMs`, counted from when it began to use it. */
export interface Quota {
  most: number;
  refill: number;
  everyMs: number;
}

export interface Use {
  amount: number;
  /** When `amount` was last refilled. */
  since: number;
}

/** Some 50,000 keys. Past that, the one seen longest ago starts afresh. */
const KEPT_BYTES = 8_000_000;
const BYTES_PER_USE = 120;

/** Gives the use the refills that are due. */
export function refill(use: Use, quota: Quota, now: number): Use {
  const refills = Math.max(0, Math.floor((now - use.since) / quota.everyMs));
  use.amount = Math.max(0, use.amount - refills * quota.refill);
  use.since = use.amount === 0 ? now : use.since + refills * quota.everyMs;
  return use;
}

/** For a use that has had its refills: 0 if there is room, or else how many milliseconds until there is. */
export function waitFor(use: Use, quota: Quota, amount: number, now: number): number {
  const excess = use.amount + amount - quota.most;
  return excess > 0 ? use.since + Math.ceil(excess / quota.refill) * quota.everyMs - now : 0;
}

/** A token bucket for each key. It is synchronous, so that a connection's requests keep their order. */
export class Allowance {
  private readonly uses = new LRUCache<string, Use>({
    maxSize: KEPT_BYTES,
    sizeCalculation: (_, key) => BYTES_PER_USE + key.length,
  });
  private sweepAt = -Infinity;

  constructor(
    private readonly quota: Quota,
    private readonly now: () => number,
  ) {}

  /** How many keys it remembers. */
  get size(): number {
    return this.uses.size;
  }

  /** Gives 0 if there is room, or else how many milliseconds until there is. */
  waitMs(key: string, amount: number): number {
    const now = this.now();
    const use = this.uses.get(key) ?? { amount: 0, since: now };
    return waitFor(refill(use, this.quota, now), this.quota, amount, now);
  }

  /** The same, and uses the room if there is any. */
  take(key: string, amount: number): number {
    const now = this.now();
    if (now >= this.sweepAt) this.forgetIdle(now);
    const known = this.uses.get(key);
    const use = refill(known ?? { amount: 0, since: now }, this.quota, now);
    const waitMs = waitFor(use, this.quota, amount, now);
    if (waitMs > 0) return waitMs;
    use.amount += amount;
    if (!known) this.uses.set(key, use);
    return 0;
  }

  /** Once in the time that it takes to refill, so that it costs each key next to nothing. */
  private forgetIdle(now: number): void {
    const { quota, uses } = this;
    this.sweepAt = now + (quota.most / quota.refill) * quota.everyMs;
    for (const [key, use] of [...uses]) if (refill(use, quota, now).amount === 0) uses.delete(key);
  }
}
