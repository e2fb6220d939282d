/** How many of something, such as open connections, each key has now. */
export class Tally {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Gives the function that takes it off again. Call that once. */
  add(key: string, amount = 1): () => void {
    this.counts.set(key, this.of(key) + amount);
    return () => {
      if (this.of(key) > amount) this.counts.set(key, this.of(key) - amount);
      else this.counts.delete(key);
    };
  }
}
