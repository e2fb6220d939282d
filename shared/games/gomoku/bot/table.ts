import type { Grid } from './grid.ts';

export const MISS = -1;

const FIELDS = 4;
const MAX_BITS = 17;

/** A transposition table. A newer position takes the slot of an older one. */
export class Table {
  private readonly entries: Int32Array;
  private readonly mask: number;

  /** Sized for the search at hand: clearing a large table would use up a short budget. */
  constructor(positions: number) {
    const bits = Math.min(MAX_BITS, Math.ceil(Math.log2(Math.max(1, positions))));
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
