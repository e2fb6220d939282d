import { seededRandom } from '../../../random.ts';
import { DIRECTIONS, type Point } from '../board.ts';
import { MAX_SIZE } from '../options.ts';
import { REACH, SHAPES, WINDOW, WINDOW_MASK } from './shapes.ts';
import { APPEALS, FOUR, THREAT_KINDS, THREATS, THREE, WORTHS } from './threats.ts';

/** A cell is a point's index in a grid with a wall all round, so that no walk along a line needs a bounds check. */
const STRIDE = 32;
const ROWS = MAX_SIZE + 2 * REACH;
const CELLS = STRIDE * ROWS;
/** Enough for the diagonals, of which there are most. */
const LINES = 2 * STRIDE;
/** A corner of the wall, so never a move. */
export const NO_CELL = 0;
export const STEPS = Int32Array.from(DIRECTIONS, ([dx, dy]) => dy * STRIDE + dx);

const columnOf = (cell: number): number => cell & 31;
const rowOf = (cell: number): number => cell >> 5;

/** Where black's bits of a cell's line are kept. White's come next. */
function lineOf(cell: number, direction: number): number {
  const x = columnOf(cell);
  const y = rowOf(cell);
  const line = direction === 0 ? y : direction === 1 ? x : direction === 2 ? x - y + STRIDE : x + y;
  return 2 * (direction * LINES + line);
}

/** A cell's bit in its line. */
function placeInLine(cell: number, direction: number): number {
  return direction === 1 ? rowOf(cell) : columnOf(cell);
}

export function cellOf([x, y]: Point): number {
  return (y + REACH) * STRIDE + x + REACH;
}

export function pointOf(cell: number): Point {
  return [columnOf(cell) - REACH, rowOf(cell) - REACH];
}

/** In king's moves. */
export function distance(a: number, b: number): number {
  return Math.max(Math.abs(columnOf(a) - columnOf(b)), Math.abs(rowOf(a) - rowOf(b)));
}

function zobristKeys(seed: string): Int32Array {
  const random = seededRandom(seed);
  return new Int32Array(2 * CELLS).map(() => random(2 ** 32));
}

const SLOT_KEYS = zobristKeys('slot');
const CHECK_KEYS = zobristKeys('check');

/**
 * A board for searching. It knows, for every empty cell and both sides, what a stone there would make, and
 * a move updates only the 32 cells on its lines. Side 0 is black and side 1 is white.
 */
export class Grid {
  /** Every cell of the board, taken or not. */
  readonly cells: Int32Array;
  readonly played: number[] = [];
  side = 0;
  /** Those taken back included. */
  stonesPlaced = 0;
  /** Two independent hashes of the position: one finds its slot in a table, the other confirms it. */
  slotHash = 0;
  checkHash = 0;

  /** For each line and side, a bit for each of its stones and for each cell of the wall. */
  private readonly lines = new Int32Array(2 * 4 * LINES).fill(-1);
  /** Black's pattern in the low half and white's in the high half; 0 where the cell is not empty. */
  private readonly patterns = new Int32Array(CELLS);
  /** For each side and row, a bit for each cell that offers a three or more. */
  private readonly threatRows = new Int32Array(2 * ROWS);
  private readonly threatCounts = new Int32Array(2 * THREAT_KINDS);
  /** Pairs of a cell and its former patterns, for taking moves back. Each move's begin with its own cell. */
  private readonly journal = new Int32Array(2 * MAX_SIZE ** 2 * (4 * WINDOW));
  private journalEnd = 0;
  private blackWorth = 0;
  private whiteWorth = 0;

  constructor(
    readonly size: number,
    moves: readonly Point[],
  ) {
    this.cells = new Int32Array(size * size).map((_, i) => cellOf([i % size, Math.floor(i / size)]));
    for (const cell of this.cells) for (const side of [0, 1]) this.toggleBits(side, cell);
    for (const cell of this.cells) {
      for (let direction = 0; direction < 4; direction++) this.readLine(cell, direction, 0);
      this.journalEnd = 0;
    }
    for (const move of moves) this.place(cellOf(move));
  }

  place(cell: number): void {
    this.toggleStone(cell);
    this.change(cell, 0);
    for (let direction = 0; direction < 4; direction++) this.readLine(cell, direction, REACH);
    this.played.push(cell);
    this.stonesPlaced++;
    this.side ^= 1;
  }

  takeBack(): void {
    const cell = this.played.pop() ?? NO_CELL;
    this.side ^= 1;
    this.toggleStone(cell);
    let changed;
    do {
      this.journalEnd -= 2;
      changed = this.journal[this.journalEnd] ?? NO_CELL;
      this.setPatterns(changed, this.journal[this.journalEnd + 1] ?? 0);
    } while (changed !== cell);
  }

  isEmpty(cell: number): boolean {
    const row = lineOf(cell, 0);
    return (((this.lines[row] ?? 0) | (this.lines[row + 1] ?? 0)) & (1 << columnOf(cell))) === 0;
  }

  isFull(): boolean {
    return this.played.length === this.cells.length;
  }

  pattern(side: number, cell: number): number {
    return ((this.patterns[cell] ?? 0) >> (16 * side)) & 0xffff;
  }

  threat(side: number, cell: number): number {
    return THREATS[this.pattern(side, cell)] ?? 0;
  }

  appeal(side: number, cell: number): number {
    return APPEALS[this.pattern(side, cell)] ?? 0;
  }

  /** How many cells offer a side exactly this threat. */
  count(side: number, threat: number): number {
    return this.threatCounts[side * THREAT_KINDS + threat] ?? 0;
  }

  canMakeFour(side: number): boolean {
    for (let threat = FOUR; threat < THREAT_KINDS; threat++) if (this.count(side, threat) > 0) return true;
    return false;
  }

  /** The next cell after the given one that offers a side a three or more, or `NO_CELL`. */
  nextThreat(side: number, after: number): number {
    let row = rowOf(after);
    let bits = (this.threatRows[2 * row + side] ?? 0) & (-2 << columnOf(after));
    while (bits === 0) {
      if (++row === ROWS) return NO_CELL;
      bits = this.threatRows[2 * row + side] ?? 0;
    }
    return row * STRIDE + 31 - Math.clz32(bits & -bits);
  }

  /** A cell that offers a side exactly this threat, which is a three or more, or `NO_CELL`. */
  find(side: number, threat: number): number {
    let cell = this.nextThreat(side, NO_CELL);
    while (cell && this.threat(side, cell) !== threat) cell = this.nextThreat(side, cell);
    return cell;
  }

  /** The sum of what every empty cell offers a side. */
  worth(side: number): number {
    return side === 0 ? this.blackWorth : this.whiteWorth;
  }

  private toggleStone(cell: number): void {
    this.slotHash ^= SLOT_KEYS[2 * cell + this.side] ?? 0;
    this.checkHash ^= CHECK_KEYS[2 * cell + this.side] ?? 0;
    this.toggleBits(this.side, cell);
  }

  private toggleBits(side: number, cell: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const line = lineOf(cell, direction) + side;
      this.lines[line] = (this.lines[line] ?? 0) ^ (1 << placeInLine(cell, direction));
    }
  }

  /** Looks up one direction's shapes afresh, for the empty cells up to `reach` from a cell. */
  private readLine(cell: number, direction: number, reach: number): void {
    const line = lineOf(cell, direction);
    const black = this.lines[line] ?? 0;
    const white = this.lines[line + 1] ?? 0;
    const middle = placeInLine(cell, direction);
    const step = STEPS[direction] ?? 0;
    const shift = 4 * direction;
    let empty = ~(black | white) & (((2 << (2 * reach)) - 1) << (middle - reach));
    for (; empty !== 0; empty &= empty - 1) {
      const bit = 31 - Math.clz32(empty & -empty);
      const key =
        ((black >> (bit - REACH)) & WINDOW_MASK) | (((white >> (bit - REACH)) & WINDOW_MASK) << WINDOW);
      const shapes = SHAPES[key] ?? 0;
      const neighbour = cell + (bit - middle) * step;
      const before = this.patterns[neighbour] ?? 0;
      const after = (before & ~(0xf000f << shift)) | (((shapes & 15) | ((shapes >> 4) << 16)) << shift);
      if (after !== before) this.change(neighbour, after);
    }
  }

  private change(cell: number, patterns: number): void {
    this.journal[this.journalEnd] = cell;
    this.journal[this.journalEnd + 1] = this.patterns[cell] ?? 0;
    this.journalEnd += 2;
    this.setPatterns(cell, patterns);
  }

  private setPatterns(cell: number, after: number): void {
    const before = this.patterns[cell] ?? 0;
    this.patterns[cell] = after;
    if ((before ^ after) & 0xffff) this.blackWorth += this.recount(0, cell, before & 0xffff, after & 0xffff);
    if ((before ^ after) >>> 16) this.whiteWorth += this.recount(1, cell, before >>> 16, after >>> 16);
  }

  /** Moves a cell from one of a side's threats to another, and gives the change in worth. */
  private recount(side: number, cell: number, before: number, after: number): number {
    const from = THREATS[before] ?? 0;
    const to = THREATS[after] ?? 0;
    if (from !== to) {
      const { threatCounts, threatRows } = this;
      threatCounts[side * THREAT_KINDS + from] = this.count(side, from) - 1;
      threatCounts[side * THREAT_KINDS + to] = this.count(side, to) + 1;
      const row = 2 * rowOf(cell) + side;
      if (from < THREE !== to < THREE) threatRows[row] = (threatRows[row] ?? 0) ^ (1 << columnOf(cell));
    }
    return (WORTHS[after] ?? 0) - (WORTHS[before] ?? 0);
  }
}
