import { NO_CELL } from '../cells.ts';
import type { Budget } from './budget.ts';
import type { Grid } from './grid.ts';
import { decisiveThreat, defences, quietMoves, type MoveQueue } from './moves.ts';
import type { Prover } from './prover.ts';
import { MISS, Table } from './table.ts';
import { FOUR, THREE, UNSTOPPABLE, WIN } from './threats.ts';

/** A win scores this less the stones on the board when it is certain, so that sooner is better. */
const WON = 100_000;
/** No evaluation comes near this: beyond it, a score is a proof. */
export const PROVEN = WON - 1000;

const ENTRIES_PER_MS = 128;
const AT_LEAST = 1;
const AT_MOST = 2;

/** Depth is counted in half plies, so that the few answers to a three can cost less than a free move. */
export const PLY = 2;
/** Cells with less promise than this are far from the fight. */
const LEAST_PROMISE = 50;
/** A node this far above the window, for each half ply left, is taken to stay there. */
const MARGIN = 55;
/** What it is worth to have the move. It evens out the scores of odd and even depths. */
const TEMPO = 75;

/** For the side to move. */
export function evaluate(grid: Grid): number {
  return grid.worth() + TEMPO;
}

export interface Choice {
  cell: number;
  score: number;
}

/**
 * Alpha-beta search. It skips unpromising moves only once a node has a move that does not lose, so a proven
 * score holds against every point of the board.
 */
export class Search {
  private readonly table: Table;

  constructor(
    private readonly grid: Grid,
    private readonly budget: Budget,
    private readonly prover: Prover,
  ) {
    this.table = new Table(ENTRIES_PER_MS * budget.totalMs);
  }

  /** The best of the given cells, or of those that there was time for. `null` if that was none. */
  best(cells: readonly number[], depth: number): Choice | null {
    let best: Choice | null = null;
    for (const [index, cell] of cells.entries()) {
      const alpha = best?.score ?? -WON;
      if (alpha > PROVEN || (alpha > -PROVEN && index >= 4 * width(depth))) break;
      const score = this.scoreMove(cell, index, depth - PLY, alpha, WON);
      if (this.budget.spent) break;
      if (score > alpha) best = { cell, score };
    }
    return best;
  }

  /** Later moves are first tried with a null window and less depth, and in full only if they surprise. */
  private scoreMove(cell: number, index: number, depth: number, alpha: number, beta: number): number {
    const { grid } = this;
    const isQuiet = grid.threat(grid.side, cell) < THREE && grid.threat(grid.side ^ 1, cell) < FOUR;
    const reduction = index < 3 ? 0 : (isQuiet ? PLY : 0) + (index < 8 ? 0 : 1);
    grid.place(cell);
    let score = index === 0 ? WON : -this.negamax(depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && (index === 0 || reduction > 0 || score < beta))
      score = -this.negamax(depth, -beta, -alpha);
    grid.takeBack();
    return score;
  }

  private negamax(depth: number, alpha: number, beta: number): number {
    const { grid, table } = this;
    const { side } = grid;
    const won = WON - grid.played.length;
    if (!this.budget.visit() || grid.isFull()) return 0;
    if (grid.count(side, WIN) > 0) return won;
    if (grid.count(side ^ 1, WIN) > 0) {
      const block = grid.find(side ^ 1, WIN);
      return grid.allows(block) ? this.scoreMove(block, 0, depth, alpha, beta) : 1 - won;
    }
    const decisive = decisiveThreat(grid);
    if (decisive) return won - (decisive === UNSTOPPABLE ? 2 : 4);

    const entry = table.find(grid);
    if (entry !== MISS) {
      const score = table.score(entry);
      const bound = table.bound(entry);
      const holds = table.depth(entry) >= depth;
      if (bound & AT_LEAST && score >= beta && (holds || score > PROVEN)) return score;
      if (bound & AT_MOST && score <= alpha && (holds || score < -PROVEN)) return score;
    }
    const favourite = entry === MISS ? NO_CELL : table.cell(entry);
    if (entry === MISS && this.prover.winByFours()) return won - 8;

    if (grid.count(side ^ 1, UNSTOPPABLE) > 0) {
      return this.expand(defences(grid, favourite), true, Math.max(depth - 1, 0), alpha, beta);
    }
    const standing = evaluate(grid);
    if (depth <= 0) return standing;
    if (beta > -PROVEN && standing - MARGIN * depth >= beta) return standing - MARGIN * depth;
    return this.expand(quietMoves(grid, favourite, LEAST_PROMISE), false, depth, alpha, beta);
  }

  private expand(moves: MoveQueue, isDefence: boolean, depth: number, alpha: number, beta: number): number {
    const { grid } = this;
    const childDepth = isDefence ? depth : depth - PLY;
    let queue = moves;
    let hasAllMoves = isDefence;
    let best = -WON;
    let bestCell = NO_CELL;
    for (let index = 0; best < beta && (best < -PROVEN || index < width(depth)); index++) {
      let cell = queue.next();
      if (!cell && !hasAllMoves && best < -PROVEN) {
        queue = quietMoves(grid, NO_CELL, 0, LEAST_PROMISE);
        hasAllMoves = true;
        cell = queue.next();
      }
      if (!cell) break;
      // Fours only put off the answer to a three, and would push its cost past the horizon.
      if (isDefence && depth === 0 && best > -PROVEN && grid.threat(grid.side, cell) >= FOUR) continue;
      const score = this.scoreMove(cell, index, childDepth, Math.max(alpha, best), beta);
      if (this.budget.spent) return 0;
      if (score > best) {
        best = score;
        bestCell = cell;
      }
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(grid, best, isDefence ? depth + 1 : depth, bound, bestCell);
    return best;
  }
}

/** How many moves a node tries. */
function width(depth: number): number {
  return 4 + depth;
}
