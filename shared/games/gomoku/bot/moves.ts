import { NO_CELL, STEPS } from '../cells.ts';
import { nearPromise } from './evaluation.ts';
import type { Grid } from './grid.ts';
import { CLOSED_FOUR, REACH } from './shapes.ts';
import { DOUBLE_THREE, FOUR, FOUR_THREE, shapeIn, UNSTOPPABLE, WIN } from './threats.ts';

const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;

/** Hands out cells best first. It sorts lazily, because most nodes of a search stop after a move or two. */
export class MoveQueue {
  /** That of the cell that `next` gave last. */
  priority = 0;
  private readonly entries: number[] = [];

  add(cell: number, priority: number): void {
    this.entries.push((priority << CELL_BITS) | cell);
  }

  /** `NO_CELL` once there are none left. */
  next(): number {
    const { entries } = this;
    let best = entries.pop() ?? NO_CELL;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i] ?? 0;
      if (entry > best) {
        entries[i] = best;
        best = entry;
      }
    }
    this.priority = best >> CELL_BITS;
    return best & CELL_MASK;
  }

  drain(): number[] {
    return this.entries
      .splice(0)
      .sort((a, b) => b - a)
      .map((entry) => entry & CELL_MASK);
  }
}

/**
 * The side to move faces a three. Every move that does not lose at once is among these: a cell of that three's
 * fours, or a four of its own.
 */
export function defences(grid: Grid): MoveQueue {
  const { side } = grid;
  const attacker = side ^ 1;
  const queue = new MoveQueue();
  const last = grid.stoneBack(1);
  const beforeLast = grid.stoneBack(2);
  const add = (cell: number): void => {
    if (grid.allows(cell)) queue.add(cell, grid.promise(cell) + nearPromise(cell, last, beforeLast));
  };
  const danger = grid.find(attacker, UNSTOPPABLE);
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(grid.pattern(attacker, danger), direction) < CLOSED_FOUR) continue;
    for (let offset = -REACH; offset <= REACH; offset++) {
      const cell = danger + offset * (STEPS[direction] ?? 0);
      const blocks = offset !== 0 && shapeIn(grid.pattern(attacker, cell), direction) >= CLOSED_FOUR;
      if (blocks && grid.threat(side, cell) < FOUR) add(cell);
    }
  }
  if (grid.threat(side, danger) < FOUR) add(danger);
  for (let cell = grid.nextThreat(side, NO_CELL); cell; cell = grid.nextThreat(side, cell)) {
    if (grid.threat(side, cell) >= FOUR) add(cell);
  }
  return queue;
}

/** The cells where a stone makes or spoils at least a two; or, with `isIdle`, all the others. */
export function quietMoves(
  grid: Grid,
  isIdle: boolean,
  queue = new MoveQueue(),
  bonuses?: Int16Array,
): MoveQueue {
  const { cells } = grid;
  const last = grid.stoneBack(1);
  const beforeLast = grid.stoneBack(2);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] ?? NO_CELL;
    if (grid.isIdle(cell) !== isIdle || !grid.isEmpty(cell) || !grid.allows(cell)) continue;
    queue.add(
      cell,
      grid.promise(cell) + nearPromise(cell, last, beforeLast) + (bonuses ? (bonuses[cell] ?? 0) : 0),
    );
  }
  return queue;
}

function legalMoves(grid: Grid): number[] {
  return [...quietMoves(grid, false).drain(), ...quietMoves(grid, true).drain()];
}

/** The moves worth considering, best first: the one that must be played, the answers to a three, or all. */
export function candidates(grid: Grid): [number, ...number[]] {
  const { side } = grid;
  const forced = grid.find(side, WIN) || grid.find(side ^ 1, WIN) || grid.find(side, UNSTOPPABLE);
  if (forced && grid.allows(forced)) return [forced];
  const answers = grid.count(side ^ 1, UNSTOPPABLE) > 0 ? defences(grid).drain() : [];
  // In Renju every defence may be closed to black, who must still move.
  const [first = NO_CELL, ...rest] = answers.length > 0 ? answers : legalMoves(grid);
  return [first, ...rest];
}

/**
 * A threat that wins by force for the side to move, judging by the counts alone, or 0.
 * It holds only while the opponent has no five to make.
 */
export function decisiveThreat(grid: Grid): number {
  const { side } = grid;
  if (grid.count(side, UNSTOPPABLE) > 0) return UNSTOPPABLE;
  // Black's three in Renju may turn out false, so only a search can tell.
  if (grid.isRenju && side === 0) return 0;
  const fork =
    grid.count(side, FOUR_THREE) > 0 ? FOUR_THREE : grid.count(side, DOUBLE_THREE) > 0 ? DOUBLE_THREE : 0;
  return fork && !grid.mayMakeFour(side ^ 1) ? fork : 0;
}
