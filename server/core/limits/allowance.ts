/** A key may use `most`, and gets `refill` of it back every `everyMs`, counted from when it began to use it. */
export interface Quota {
  most: number;
  refill: number;
  everyMs: number;
}

interface Use {
  amount: number;
  /** When `amount` was last refilled. */
  since: number;
}

/** A token bucket for each key. It is synchronous, so that a connection's requests keep their order. */
export class Allowance {
  private readonly uses = new Map<string, Use>();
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
    return this.waitFor(this.useOf(key, now), amount, now);
  }

  /** The same, and uses the room if there is any. */
  take(key: string, amount: number): number {
    const now = this.now();
    if (now >= this.sweepAt) this.forgetIdle(now);
    const use = this.useOf(key, now);
    const waitMs = this.waitFor(use, amount, now);
    if (waitMs > 0) return waitMs;
    use.amount += amount;
    this.uses.set(key, use);
    return 0;
  }

  private waitFor(use: Use, amount: number, now: number): number {
    const { most, refill, everyMs } = this.quota;
    const excess = use.amount + amount - most;
    return excess > 0 ? use.since + Math.ceil(excess / refill) * everyMs - now : 0;
  }

  /** With the refills that are due. */
  private useOf(key: string, now: number): Use {
    const { refill, everyMs } = this.quota;
    const use = this.uses.get(key) ?? { amount: 0, since: now };
    const refills = Math.floor((now - use.since) / everyMs);
    use.amount = Math.max(0, use.amount - refills * refill);
    use.since = use.amount === 0 ? now : use.since + refills * everyMs;
    return use;
  }

  /** Once in the time that it takes to refill, so that it costs each key next to nothing. */
  private forgetIdle(now: number): void {
    const { most, refill, everyMs } = this.quota;
    this.sweepAt = now + (most / refill) * everyMs;
    for (const key of this.uses.keys()) if (this.useOf(key, now).amount === 0) this.uses.delete(key);
  }
}
