import { distance, NO_CELL } from '../cells.ts';
import type { Budget } from './budget.ts';
import type { Grid } from './grid.ts';
import { decisiveThreat, defences, MoveQueue } from './moves.ts';
import { REACH } from './shapes.ts';
import { MISS, type Memory } from './table.ts';
import { FOUR, FOUR_AND_MORE, FOUR_THREE, THREE, UNSTOPPABLE, WIN } from './threats.ts';

/** Longer runs of fours exist, but hardly outside puzzles. */
const MAX_FOURS = 14;

/**
 * Threat-space search. The attacker plays only fours and threes, and the defender every reply that does not
 * lose at once, its own fours included. So it can miss a win, but a win that it reports is forced.
 * Each search is for the side to move, and gives the first move of a win or `NO_CELL`.
 */
export class Prover {
  constructor(
    private readonly grid: Grid,
    private readonly budget: Budget,
    private readonly memory: Memory,
  ) {}

  /** Tries ever more threats, so the win that it finds is among the shortest. */
  findWin(maxThreats: number): number {
    for (let depth = 0; depth <= maxThreats && !this.budget.spent; depth++) {
      const cell = this.attack(depth, NO_CELL);
      if (cell) return cell;
    }
    return NO_CELL;
  }

  /** Whether the side that has just moved wins by such threats, whatever the side to move does. */
  isLost(maxThreats: number): boolean {
    if (this.grid.count(this.grid.side, WIN) > 0) return false;
    for (let depth = 0; depth <= maxThreats && !this.budget.spent; depth++) {
      if (this.everyDefenceFails(depth, NO_CELL)) return true;
    }
    return false;
  }

  /** A win by continuous fours. After the first, each lies within reach of the one before, `last`. */
  winByFours(depth = MAX_FOURS, last = NO_CELL): number {
    const { grid } = this;
    const { fours } = this.memory;
    const { side } = grid;
    if (grid.count(side, WIN) > 0) return grid.find(side, WIN);
    if (grid.count(side ^ 1, WIN) > 0) {
      const block = grid.find(side ^ 1, WIN);
      const goesOn =
        grid.count(side ^ 1, WIN) === 1 && grid.threat(side, block) >= FOUR && grid.allows(block);
      return goesOn && this.fourWins(block, depth) ? block : NO_CELL;
    }
    const decisive = decisiveThreat(grid);
    if (decisive) return grid.find(side, decisive);
    // A bare four leads nowhere, unless black may not block it.
    const maySpring = grid.isRenju && side === 1 && grid.count(side, FOUR) > 0;
    const leads = grid.count(side, FOUR_AND_MORE) + grid.count(side, FOUR_THREE);
    if (depth <= 0 || (leads === 0 && !maySpring)) return NO_CELL;

    const entry = fours.find(grid);
    if (entry !== MISS && (fours.cell(entry) || fours.depth(entry) >= depth)) return fours.cell(entry);
    const queue = this.attacks(maySpring ? FOUR : FOUR_AND_MORE, last);
    let cell = queue.next();
    while (cell && !this.fourWins(cell, depth)) cell = queue.next();
    if (!this.budget.spent) fours.store(grid, 0, depth, 0, cell);
    return cell;
  }

  private fourWins(cell: number, depth: number): boolean {
    const { grid } = this;
    const { side } = grid;
    if (grid.threat(side, cell) === UNSTOPPABLE) return true;
    if (!this.budget.visit()) return false;
    grid.place(cell);
    const block = grid.find(side, WIN);
    let wins = !grid.allows(block);
    if (!wins) {
      grid.place(block);
      wins = this.winByFours(depth - 1, cell) !== NO_CELL;
      grid.takeBack();
    }
    grid.takeBack();
    return wins;
  }

  /** `depth` is how many threats may come before the closing run of fours. */
  private attack(depth: number, last: number): number {
    const { grid } = this;
    const { threats } = this.memory;
    const { side } = grid;
    if (grid.count(side, WIN) === 0 && grid.count(side ^ 1, WIN) === 1) {
      const block = grid.find(side ^ 1, WIN);
      return grid.allows(block) && this.threatWins(block, depth, last) ? block : NO_CELL;
    }
    const entry = threats.find(grid);
    if (entry !== MISS && (threats.cell(entry) || threats.depth(entry) >= depth)) return threats.cell(entry);
    const byFours = entry === MISS ? this.winByFours() : NO_CELL;
    if (byFours || depth === 0 || grid.count(side ^ 1, WIN) > 0) return byFours;

    const queue = this.attacks(THREE, last);
    let cell = queue.next();
    while (cell && !this.threatWins(cell, depth - 1, cell)) cell = queue.next();
    if (!this.budget.spent) threats.store(grid, 0, depth, 0, cell);
    return cell;
  }

  private threatWins(cell: number, depth: number, last: number): boolean {
    if (!this.budget.visit()) return false;
    this.grid.place(cell);
    const wins = this.everyDefenceFails(depth, last);
    this.grid.takeBack();
    return wins;
  }

  private everyDefenceFails(depth: number, last: number): boolean {
    const { grid } = this;
    const attacker = grid.side ^ 1;
    if (grid.count(attacker, WIN) > 0) return this.defenceFails(grid.find(attacker, WIN), depth, last);
    if (grid.count(attacker, UNSTOPPABLE) === 0 || grid.count(grid.side, UNSTOPPABLE) > 0) return false;
    const queue = defences(grid);
    for (let cell = queue.next(); cell; cell = queue.next()) {
      if (!this.defenceFails(cell, depth, last)) return false;
    }
    return true;
  }

  private defenceFails(cell: number, depth: number, last: number): boolean {
    if (!this.grid.allows(cell)) return true;
    if (!this.budget.visit()) return false;
    this.grid.place(cell);
    const fails = this.attack(depth, last) !== NO_CELL;
    this.grid.takeBack();
    return fails;
  }

  private attacks(leastThreat: number, last: number): MoveQueue {
    const { grid } = this;
    const { side } = grid;
    const queue = new MoveQueue();
    for (let cell = grid.nextThreat(side, NO_CELL); cell; cell = grid.nextThreat(side, cell)) {
      if (
        grid.threat(side, cell) >= leastThreat &&
        (!last || distance(cell, last) <= REACH) &&
        grid.allows(cell)
      ) {
        queue.add(cell, grid.appeal(side, cell));
      }
    }
    return queue;
  }
}
