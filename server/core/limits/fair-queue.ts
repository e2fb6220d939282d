/** Runs a few pieces of work at once. Owners take turns, so one who asks for much delays mostly themselves. */
export class FairQueue {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, (() => void)[]>();
  private running = 0;
  private waitingCount = 0;

  constructor(private readonly atOnce: number) {}

  /** Past `inAll`, an owner with nothing waiting still gets a place, so that others cannot shut them out. */
  isFullFor(owner: string, perOwner: number, inAll: number): boolean {
    const own = this.waiting.get(owner)?.length ?? 0;
    return own >= (this.waitingCount >= inAll ? 1 : perOwner);
  }

  async run<T>(owner: string, work: () => T | Promise<T>): Promise<T> {
    if (this.running < this.atOnce) this.running++;
    else await this.waitForTurn(owner);
    try {
      return await work();
    } finally {
      this.passOn(owner);
    }
  }

  private waitForTurn(owner: string): Promise<void> {
    const line = this.waiting.get(owner) ?? [];
    this.waiting.set(owner, line);
    this.waitingCount++;
    return new Promise((start) => line.push(start));
  }

  /** The owner who has just had a turn goes to the back. */
  private passOn(finished: string): void {
    this.sendToBack(finished);
    const [next] = this.waiting;
    if (!next) {
      this.running--;
      return;
    }
    const [owner, line] = next;
    this.waitingCount--;
    line.shift()?.();
    this.sendToBack(owner);
  }

  private sendToBack(owner: string): void {
    const line = this.waiting.get(owner);
    this.waiting.delete(owner);
    if (line?.length) this.waiting.set(owner, line);
  }
}
