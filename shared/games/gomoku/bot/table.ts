import type { Grid } from './grid.ts';

export const MISS = -1;

const FIELDS = 4;

/** A transposition table. A newer position takes the slot of an older one. */
export class Table {
  private readonly entries: Int32Array;
  private readonly mask: number;

  constructor(bits: number) {
    this.entries = new Int32Array(FIELDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** The entry of the grid's position, or `MISS`. It is good until the next `store`. */
  find(grid: Grid): number {
    const entry = (grid.slotHash & this.mask) * FIELDS;
    const matches = this.entries[entry] === grid.checkHash && this.entries[entry + 1] === grid.slotHash;
    return matches ? entry : MISS;
  }

  store(grid: Grid, score: number, depth: number, bound: number, cell: number): void {
    const entry = (grid.slotHash & this.mask) * FIELDS;
    this.entries[entry] = grid.checkHash;
    this.entries[entry + 1] = grid.slotHash;
    this.entries[entry + 2] = score;
    this.entries[entry + 3] = (depth << 16) | (bound << 12) | cell;
  }

  score(entry: number): number {
    return this.entries[entry + 2] ?? 0;
  }

  depth(entry: number): number {
    return (this.entries[entry + 3] ?? 0) >> 16;
  }

  bound(entry: number): number {
    return ((this.entries[entry + 3] ?? 0) >> 12) & 15;
  }

  cell(entry: number): number {
    return (this.entries[entry + 3] ?? 0) & 0xfff;
  }
}

/** What searches have found out. It is true of a position in any match, so it is kept from move to move. */
export class Memory {
  readonly scores = new Table(18);
  readonly fours = new Table(16);
  readonly threats = new Table(16);
}
