/** At most one item for each id, kept in order as they change. */
export class SortedIndex<T> {
  private readonly sorted: T[] = [];
  private readonly byId = new Map<string, T>();

  constructor(private readonly compare: (left: T, right: T) => number) {}

  get items(): readonly T[] {
    return this.sorted;
  }

  get(id: string): T | undefined {
    return this.byId.get(id);
  }

  /** `undefined` takes the id out. */
  set(id: string, item: T | undefined): void {
    const old = this.byId.get(id);
    if (old === item) return;
    if (old !== undefined) this.sorted.splice(this.sorted.indexOf(old, this.countBefore(old)), 1);
    if (item === undefined) return void this.byId.delete(id);
    this.sorted.splice(this.countBefore(item), 0, item);
    this.byId.set(id, item);
  }

  /** `compare` may be coarser than the index's own. */
  countBefore(item: T, compare = this.compare): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compare(this.sorted[middle] ?? item, item) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
