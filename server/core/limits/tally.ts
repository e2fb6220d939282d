/** How many of something, such as open connections, each key has now. */
export class Tally {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Gives the function that takes it off again. Call that once. */
  add(key: string): () => void {
    this.counts.set(key, this.of(key) + 1);
    return () => {
      if (this.of(key) > 1) this.counts.set(key, this.of(key) - 1);
      else this.counts.delete(key);
    };
  }
}
