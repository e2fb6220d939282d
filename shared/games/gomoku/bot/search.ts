import { CELLS, NO_CELL } from '../cells.ts';
import type { Budget } from './budget.ts';
import { evaluate, PROMISE_UNIT } from './evaluation.ts';
import type { Grid } from './grid.ts';
import { decisiveThreat, defences, MoveQueue, quietMoves } from './moves.ts';
import type { Prover } from './prover.ts';
import { MISS, type Table } from './table.ts';
import { FOUR, UNSTOPPABLE, WIN } from './threats.ts';

/** A win scores this less the stones on the board when it is certain, so that sooner is better. */
const WON = 100_000;
/** No evaluation comes near this: beyond it, a score is a proof. */
export const PROVEN = WON - 1000;

const AT_LEAST = 1;
const AT_MOST = 2;

/** Depth is counted in parts of a ply, so that a move can cost more the less likely it is. */
export const PLY = 16;
/** There are few answers to a three, so they cost less than a free move. */
const DEFENCE_COST = 8;
/** A node this far above the window, for each part of a ply left, is taken to stay there. */
const MARGIN = 6;
/** What a move costs in depth for each unit of promise that it lacks against the likeliest. */
const COST_OF_DOUBT = 8;
/** By place in the order of moves, what a move costs besides. */
const COST_OF_RANK = Int32Array.from({ length: CELLS }, (_, rank) => 6 * Math.log2(1 + rank));
/** A move is skipped if it costs this much more depth than is left. */
const OVERDRAFT = 32;
/** The most promise that a cell gains by refuting moves elsewhere in the search, or loses by failing to. */
const MAX_HISTORY = 96;

export interface Choice {
  cell: number;
  score: number;
}

/**
 * Alpha-beta search. It skips unpromising moves only once a node has a move that does not lose, so a proven
 * score holds against every point of the board.
 */
export class Search {
  private readonly histories = [new Int16Array(CELLS), new Int16Array(CELLS)] as const;

  constructor(
    private readonly grid: Grid,
    private readonly budget: Budget,
    private readonly prover: Prover,
    private readonly table: Table,
  ) {}

  /** The best of the given cells, or of those that there was time for. `null` if that was none. */
  best(cells: readonly number[], depth: number): Choice | null {
    let best: Choice | null = null;
    for (const [rank, cell] of cells.entries()) {
      const alpha = best?.score ?? -WON;
      if (alpha > PROVEN || (alpha > -PROVEN && rank >= 12 + (4 * depth) / PLY)) break;
      const reduction = rank === 0 ? -1 : (COST_OF_RANK[rank] ?? 0);
      const score = this.scoreMove(cell, reduction, depth - PLY, alpha, WON);
      if (this.budget.spent) break;
      if (score > alpha) best = { cell, score };
    }
    return best;
  }

  /**
   * A node's first move has a `reduction` of -1. Later ones are tried with a null window and that much less depth,
   * and in full only if they surprise.
   */
  private scoreMove(cell: number, reduction: number, depth: number, alpha: number, beta: number): number {
    const { grid } = this;
    grid.place(cell);
    let score = reduction < 0 ? WON : -this.negamax(depth - reduction, -alpha - 1, -alpha);
    if (score > alpha && reduction > 0 && depth > 0) score = -this.negamax(depth, -alpha - 1, -alpha);
    if (score > alpha && (reduction < 0 || score < beta)) score = -this.negamax(depth, -beta, -alpha);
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
      return grid.allows(block) ? this.scoreMove(block, -1, depth, alpha, beta) : 1 - won;
    }
    const decisive = decisiveThreat(grid);
    if (decisive) return won - (decisive === UNSTOPPABLE ? 2 : 4);

    const isDefence = grid.count(side ^ 1, UNSTOPPABLE) > 0;
    const left = Math.max(depth, 0);
    const standing = isDefence ? -WON : evaluate(grid);
    if (left === 0 && !isDefence) return standing < beta && this.prover.winByFours() ? won - 8 : standing;

    const entry = table.find(grid);
    let favourite = NO_CELL;
    if (entry !== MISS) {
      const score = table.score(entry);
      const bound = table.bound(entry);
      const holds = table.depth(entry) >= left;
      if (bound & AT_LEAST && score >= beta && (holds || score > PROVEN)) return score;
      if (bound & AT_MOST && score <= alpha && (holds || score < -PROVEN)) return score;
      favourite = table.cell(entry);
    }
    if (beta > -PROVEN && standing - MARGIN * left >= beta) return standing - MARGIN * left;
    if (entry === MISS && this.prover.winByFours()) return won - 8;
    return this.expand(favourite, isDefence, left, alpha, beta);
  }

  private expand(favourite: number, isDefence: boolean, depth: number, alpha: number, beta: number): number {
    const { grid, budget } = this;
    const childDepth = depth - (isDefence ? DEFENCE_COST : PLY);
    const history = grid.side === 0 ? this.histories[0] : this.histories[1];
    let best = -WON;
    let bestCell = favourite;
    let rank = 0;
    if (favourite && grid.isEmpty(favourite)) {
      best = this.scoreMove(favourite, -1, childDepth, alpha, beta);
      rank++;
    }
    if (best < beta) {
      const queue = isDefence ? defences(grid) : quietMoves(grid, false, new MoveQueue(), history);
      let hasAllMoves = isDefence;
      let cell = queue.next();
      const likeliest = queue.priority;
      for (; best < beta && !budget.spent; cell = queue.next()) {
        if (!cell && !hasAllMoves && best < -PROVEN) {
          hasAllMoves = true;
          cell = quietMoves(grid, true, queue).next();
        }
        if (!cell) break;
        if (cell === favourite) continue;
        const doubt = Math.max(0, likeliest - queue.priority);
        const cost = (((COST_OF_DOUBT * doubt) / PROMISE_UNIT) | 0) + (COST_OF_RANK[rank] ?? 0);
        if (best > -PROVEN) {
          if (!isDefence && cost > childDepth + OVERDRAFT) break;
          // Fours only put off the answer to a three, and would push its cost past the horizon.
          if (isDefence && depth === 0 && grid.threat(grid.side, cell) >= FOUR) continue;
        }
        const reduction = rank === 0 ? -1 : isDefence ? cost >> 1 : cost;
        const score = this.scoreMove(cell, reduction, childDepth, Math.max(alpha, best), beta);
        if (!isDefence && score < beta && rank < 4) remember(history, cell, -(depth >> 4));
        rank++;
        if (score > best) {
          best = score;
          if (score > alpha || !favourite) bestCell = cell;
        }
      }
    }
    if (budget.spent) return 0;
    // In Renju black may have no move: with no defence it has lost, and with no point at all it draws.
    if (rank === 0) return isDefence ? grid.played.length + 3 - WON : 0;
    if (!isDefence && best >= beta) remember(history, bestCell, depth >> 2);
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(grid, best, depth, bound, bestCell);
    return best;
  }
}

/** Moves a cell's bonus towards its limit, by less the nearer it is. */
function remember(history: Int16Array, cell: number, change: number): void {
  const bonus = history[cell] ?? 0;
  history[cell] = bonus + change - (bonus * Math.abs(change)) / MAX_HISTORY;
}
