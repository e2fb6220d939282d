import { seededRandom } from '../../../random.ts';
import type { Point } from '../board.ts';
import { cellOf, CELLS, cellsOf, columnOf, NO_CELL, rowOf, ROWS, STEPS, STRIDE, WALL } from '../cells.ts';
import { MAX_SIZE, RULES, type GomokuOptions } from '../options.ts';
import { BLACK, BLOCKED, EMPTY, foulAt } from '../renju.ts';
import { tablesOf, WHITE, type Tables } from './tables.ts';
import { FORBIDDEN, FOUR, THREAT_KINDS, THREE } from './threats.ts';

/** Enough for the diagonals, of which there are most. */
const LINES = 2 * STRIDE;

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

function zobristKeys(seed: string): Int32Array {
  const random = seededRandom(seed);
  return new Int32Array(2 * CELLS).map(() => random(2 ** 32));
}

const SLOT_KEYS = zobristKeys('slot');
const CHECK_KEYS = zobristKeys('check');

// The parts of `facts`. It starts with each cell's patterns: black's in the low half, white's in the high half.
/** For each row and side, a bit for each cell that offers a three or more. */
const THREAT_ROWS = CELLS;
/** For each side and threat, how many cells offer it. */
const COUNTS = THREAT_ROWS + 2 * ROWS;
const FACTS = COUNTS + 2 * THREAT_KINDS;
/** A move changes its own cell and ten on each line. Each is up to seven facts, of two numbers. */
const JOURNAL_PER_MOVE = 41 * 7 * 2;

/**
 * A board for searching. It knows, for every empty cell and both sides, what a stone there would make, and
 * a move updates only the cells on its lines. Side 0 is black and side 1 is white.
 */
export class Grid {
  readonly size: number;
  readonly isRenju: boolean;
  /** Every cell of the board, taken or not. */
  readonly cells: Int32Array;
  readonly played: number[] = [];
  side = 0;
  /** Those taken back included. */
  stonesPlaced = 0;
  /** Two independent hashes of the position: one finds its slot in a table, the other confirms it. */
  slotHash = 0;
  checkHash = 0;

  private readonly tables: Tables;
  private readonly stones = new Uint8Array(CELLS);
  /** For each line and side, a bit for each of its stones and for each cell of the wall. */
  private readonly lines = new Int32Array(2 * 4 * LINES).fill(-1);
  private readonly facts = new Int32Array(FACTS);
  /** Pairs of a fact's index and its former value, for taking moves back. */
  private readonly journal: Int32Array;
  private journalEnd = 0;
  /** For each stone, the journal's end and the worth before it. */
  private readonly marks = new Int32Array(2 * MAX_SIZE ** 2);
  private worths = 0;

  constructor({ size, rule }: Pick<GomokuOptions, 'size' | 'rule'>, moves: readonly Point[]) {
    this.size = size;
    this.isRenju = rule === 'renju';
    this.tables = tablesOf(rule);
    this.cells = cellsOf(size);
    this.journal = new Int32Array(JOURNAL_PER_MOVE * size * size);
    // Tables outlive a match, so the hashes tell boards and rules apart. These keys belong to cells of the wall.
    this.slotHash = SLOT_KEYS[RULES.length * size + RULES.indexOf(rule)] ?? 0;
    this.checkHash = CHECK_KEYS[RULES.length * size + RULES.indexOf(rule)] ?? 0;
    for (const cell of this.cells) {
      for (const side of [0, 1]) this.toggleBits(side, cell);
      this.stones[cell] = EMPTY;
    }
    for (const cell of this.cells) {
      for (let direction = 0; direction < 4; direction++) this.readLine(cell, direction, 0);
      this.journalEnd = 0;
    }
    for (const move of moves) this.place(cellOf(move));
  }

  place(cell: number): void {
    const { marks, played } = this;
    marks[2 * played.length] = this.journalEnd;
    marks[2 * played.length + 1] = this.worths;
    this.toggleStone(cell);
    this.stones[cell] = this.side === 0 ? BLACK : BLOCKED;
    this.setPatterns(cell, this.facts[cell] ?? 0, 0);
    const { reach } = this.tables.shapes;
    for (let direction = 0; direction < 4; direction++) this.readLine(cell, direction, reach);
    played.push(cell);
    this.stonesPlaced++;
    this.side ^= 1;
  }

  takeBack(): void {
    const { facts, journal, marks, played } = this;
    const cell = played.pop() ?? NO_CELL;
    this.side ^= 1;
    this.toggleStone(cell);
    this.stones[cell] = EMPTY;
    const start = marks[2 * played.length] ?? 0;
    for (let at = this.journalEnd - 2; at >= start; at -= 2) facts[journal[at] ?? 0] = journal[at + 1] ?? 0;
    this.journalEnd = start;
    this.worths = marks[2 * played.length + 1] ?? 0;
  }

  isEmpty(cell: number): boolean {
    return this.stones[cell] === EMPTY;
  }

  /** Whether the side to move may play an empty cell. */
  allows(cell: number): boolean {
    if (!this.isRenju || this.side === 1 || !this.tables.doubts[this.pattern(0, cell)]) return true;
    return foulAt(this.stones, cell) === null;
  }

  /** Whether a stone here would make no two for either side. Also true of a taken cell. */
  isIdle(cell: number): boolean {
    // A shape over 3 has one of its two high bits set.
    return ((this.facts[cell] ?? 0) & 0xcccccccc) === 0;
  }

  /** The last stone for 1, the one before for 2, or `NO_CELL`. */
  stoneBack(count: number): number {
    const { played } = this;
    return played.length < count ? NO_CELL : (played[played.length - count] ?? NO_CELL);
  }

  isFull(): boolean {
    return this.played.length === this.cells.length;
  }

  /** 0 where the cell is not empty. */
  pattern(side: number, cell: number): number {
    return ((this.facts[cell] ?? 0) >> (16 * side)) & 0xffff;
  }

  threat(side: number, cell: number): number {
    return this.tables.threats[side * WHITE + this.pattern(side, cell)] ?? 0;
  }

  /** How promising a cell is to a side for what it makes there. */
  appeal(side: number, cell: number): number {
    return this.tables.attacks[side * WHITE + this.pattern(side, cell)] ?? 0;
  }

  /** How promising a cell is for the side to move: what it makes, and what it spoils. */
  promise(cell: number): number {
    const other = this.side ^ 1;
    return (
      this.appeal(this.side, cell) + (this.tables.blocks[other * WHITE + this.pattern(other, cell)] ?? 0)
    );
  }

  /** How many cells offer a side exactly this threat. */
  count(side: number, threat: number): number {
    return this.facts[COUNTS + side * THREAT_KINDS + threat] ?? 0;
  }

  /** A forbidden point counts, since one stone of the opponent's may open it. */
  mayMakeFour(side: number): boolean {
    for (let threat = FOUR; threat < THREAT_KINDS; threat++) if (this.count(side, threat) > 0) return true;
    return this.count(side, FORBIDDEN) > 0;
  }

  /** The next cell after the given one that offers a side a three or more, or `NO_CELL`. */
  nextThreat(side: number, after: number): number {
    const { facts } = this;
    let row = after === NO_CELL ? WALL : rowOf(after);
    let bits = (facts[THREAT_ROWS + 2 * row + side] ?? 0) & (-2 << columnOf(after));
    while (bits === 0) {
      if (++row === WALL + this.size) return NO_CELL;
      bits = facts[THREAT_ROWS + 2 * row + side] ?? 0;
    }
    return row * STRIDE + 31 - Math.clz32(bits & -bits);
  }

  /** A cell that offers a side exactly this threat, which is a three or more, or `NO_CELL`. */
  find(side: number, threat: number): number {
    let cell = this.nextThreat(side, NO_CELL);
    while (cell && this.threat(side, cell) !== threat) cell = this.nextThreat(side, cell);
    return cell;
  }

  /** The sum of what every empty cell offers the side to move, less what it offers the other. */
  worth(): number {
    const withBlackToMove = (this.worths << 16) >> 16;
    return this.side === 0 ? withBlackToMove : (withBlackToMove - this.worths) >> 16;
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

  /** Looks up one direction's shapes afresh, for the empty cells up to `span` from a cell. */
  private readLine(cell: number, direction: number, span: number): void {
    const { facts } = this;
    const { shapes } = this.tables;
    const { known, reach } = shapes;
    const width = 2 * reach + 1;
    const window = (1 << width) - 1;
    const line = lineOf(cell, direction);
    const black = this.lines[line] ?? 0;
    const white = this.lines[line + 1] ?? 0;
    const middle = placeInLine(cell, direction);
    const step = STEPS[direction] ?? 0;
    const shift = 4 * direction;
    const others = ~(0xf000f << shift);
    let empty = ~(black | white) & (((2 << (2 * span)) - 1) << (middle - span));
    for (; empty !== 0; empty &= empty - 1) {
      const bit = 31 - Math.clz32(empty & -empty);
      const key = ((black >> (bit - reach)) & window) | (((white >> (bit - reach)) & window) << width);
      let both = (known[key] ?? 0) - 1;
      if (both < 0) both = shapes.learn(key);
      const neighbour = cell + (bit - middle) * step;
      const before = facts[neighbour] ?? 0;
      const after = (before & others) | (((both & 15) | ((both >> 4) << 16)) << shift);
      if (after !== before) this.setPatterns(neighbour, before, after);
    }
  }

  private setPatterns(cell: number, before: number, after: number): void {
    this.setFact(cell, after);
    if ((before ^ after) & 0xffff) this.recount(0, cell, before & 0xffff, after & 0xffff);
    if ((before ^ after) >>> 16) this.recount(1, cell, WHITE | (before >>> 16), WHITE | (after >>> 16));
  }

  private recount(side: number, cell: number, before: number, after: number): void {
    const { threats, worths } = this.tables;
    this.worths = (this.worths + (worths[after] ?? 0) - (worths[before] ?? 0)) | 0;
    const from = threats[before] ?? 0;
    const to = threats[after] ?? 0;
    if (from !== to) this.moveThreat(side, cell, from, to);
  }

  private moveThreat(side: number, cell: number, from: number, to: number): void {
    const counts = COUNTS + side * THREAT_KINDS;
    if (from) this.setFact(counts + from, this.count(side, from) - 1);
    if (to) this.setFact(counts + to, this.count(side, to) + 1);
    const row = THREAT_ROWS + 2 * rowOf(cell) + side;
    if (from < THREE !== to < THREE) this.setFact(row, (this.facts[row] ?? 0) ^ (1 << columnOf(cell)));
  }

  private setFact(index: number, value: number): void {
    const { facts, journal, journalEnd } = this;
    journal[journalEnd] = index;
    journal[journalEnd + 1] = facts[index] ?? 0;
    this.journalEnd = journalEnd + 2;
    facts[index] = value;
  }
}
