import { LRUCache } from 'lru-cache';
import type { Hints } from './hints.ts';

/** Keeps one large thing in step with the store, and reads only what has changed. */
export interface Reader<Value> {
  /** `null` if there is no such thing. */
  readonly value: Value | null;
  /** About what it takes of the heap. */
  readonly bytes: number;
  refresh(): Promise<void>;
}

/** A cache of readers, bounded by their size. Each is checked against the store on every load. */
export class KeptReaders<Value> {
  private readonly kept: LRUCache<string, Reader<Value>>;

  constructor(
    mostBytes: number,
    hints: Hints,
    private readonly open: (id: string) => Reader<Value>,
  ) {
    // One that is larger than the cache has it to itself, or it would be read whole at every step.
    const sizeCalculation = ({ bytes }: Reader<Value>): number => Math.min(mostBytes, bytes);
    this.kept = new LRUCache({ maxSize: mostBytes, sizeCalculation });
    hints.on('rewound', () => this.kept.clear());
  }

  /** As stored at some moment after this call. */
  async load(id: string): Promise<Value | null> {
    const reader = this.kept.get(id) ?? this.open(id);
    this.kept.set(id, reader);
    try {
      await reader.refresh();
    } finally {
      // Setting it anew weighs it again.
      if (this.kept.peek(id) === reader) {
        this.kept.delete(id);
        if (reader.value) this.kept.set(id, reader);
      }
    }
    return reader.value;
  }

  *values(): Generator<Value> {
    for (const { value } of this.kept.values()) if (value) yield value;
  }
}
