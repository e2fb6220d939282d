/** A steady rate, with room for a burst, for each key. It is synchronous, so that a connection's requests keep their order. */
export class Allowance {
  /** For each key, when its allowance will be full again. A token bucket needs no more. */
  private readonly fullAt = new Map<string, number>();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private readonly now: () => number,
  ) {}

  /** Gives 0 if there was room, or else how many milliseconds until there is. */
  take(key: string): number {
    const now = this.now();
    const costMs = 1000 / this.perSecond;
    const fullAt = Math.max(now, this.fullAt.get(key) ?? 0) + costMs;
    const overMs = fullAt - now - this.burst * costMs;
    // A thousandth of a millisecond is rounding.
    if (overMs > 0.001) return overMs;
    this.fullAt.set(key, fullAt);
    return 0;
  }

  forgetIdle(): void {
    const now = this.now();
    for (const [key, fullAt] of this.fullAt) if (fullAt < now) this.fullAt.delete(key);
  }
}
