/** A fraction of a millisecond's work, so that reading the clock costs little and is never long overdue. */
const NODES_PER_READING = 64;

/** Tells a search when to stop. */
export class Budget {
  spent = false;
  private nodes = 0;
  private stopAt = 0;
  private readonly endsAt: number;

  constructor(
    private readonly now: () => number,
    totalMs: number,
  ) {
    this.endsAt = now() + totalMs;
  }

  /** A budget of its own, for a share of the time that is left. */
  part(share: number): Budget {
    return new Budget(this.now, share * (this.endsAt - this.now()));
  }

  /** Lets the next piece of work use a share of the time that is left. */
  allow(share: number): void {
    const time = this.now();
    this.stopAt = time + share * (this.endsAt - time);
    this.spent = time >= this.endsAt;
  }

  /** Call at every node. False means that the search must unwind, and store nothing on its way. */
  visit(): boolean {
    if (++this.nodes % NODES_PER_READING === 0 && this.now() >= this.stopAt) this.spent = true;
    return !this.spent;
  }
}
