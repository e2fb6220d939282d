import { NO_CELL, STEPS } from '../cells.ts';
import type { Grid } from './grid.ts';
import { CLOSED_FOUR, REACH } from './shapes.ts';
import { DOUBLE_THREE, FOUR, FOUR_THREE, shapeIn, UNSTOPPABLE, WIN } from './threats.ts';

const CELL_BITS = 10;
const CELL_MASK = (1 << CELL_BITS) - 1;
const FIRST = 1 << 16;

/** Hands out cells best first. It sorts lazily, because most nodes of a search stop after a move or two. */
export class MoveQueue {
  private readonly entries: number[] = [];

  constructor(private readonly favourite: number = NO_CELL) {}

  add(cell: number, priority: number): void {
    this.entries.push(((cell === this.favourite ? FIRST : priority) << CELL_BITS) | cell);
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
export function defences(grid: Grid, favourite: number): MoveQueue {
  const { side } = grid;
  const attacker = side ^ 1;
  const queue = new MoveQueue(favourite);
  const danger = grid.find(attacker, UNSTOPPABLE);
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(grid.pattern(attacker, danger), direction) < CLOSED_FOUR) continue;
    for (let offset = -REACH; offset <= REACH; offset++) {
      const cell = danger + offset * (STEPS[direction] ?? 0);
      const blocks = offset !== 0 && shapeIn(grid.pattern(attacker, cell), direction) >= CLOSED_FOUR;
      if (blocks && grid.threat(side, cell) < FOUR && grid.allows(cell)) queue.add(cell, grid.promise(cell));
    }
  }
  if (grid.threat(side, danger) < FOUR && grid.allows(danger)) queue.add(danger, grid.promise(danger));
  for (let cell = grid.nextThreat(side, NO_CELL); cell; cell = grid.nextThreat(side, cell)) {
    if (grid.threat(side, cell) >= FOUR && grid.allows(cell)) queue.add(cell, grid.promise(cell));
  }
  return queue;
}

/** Every empty cell whose promise is at least `least` and under `under`. */
export function quietMoves(grid: Grid, favourite: number, least = 0, under = Infinity): MoveQueue {
  const { cells } = grid;
  const queue = new MoveQueue(favourite);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i] ?? NO_CELL;
    const priority = grid.promise(cell);
    if (priority >= least && priority < under && grid.isEmpty(cell) && grid.allows(cell))
      queue.add(cell, priority);
  }
  return queue;
}

/** The moves worth considering, best first: the one that must be played, the answers to a three, or all. */
export function candidates(grid: Grid): [number, ...number[]] {
  const { side } = grid;
  const forced = grid.find(side, WIN) || grid.find(side ^ 1, WIN) || grid.find(side, UNSTOPPABLE);
  if (forced && grid.allows(forced)) return [forced];
  const queue = grid.count(side ^ 1, UNSTOPPABLE) > 0 ? defences(grid, NO_CELL) : quietMoves(grid, NO_CELL);
  // In Renju every defence may be closed to black, who must still move.
  return [queue.next() || quietMoves(grid, NO_CELL).next(), ...queue.drain()];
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
