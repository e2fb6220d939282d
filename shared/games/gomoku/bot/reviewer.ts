import { winningLine, type Point } from '../board.ts';
import { Budget } from './budget.ts';
import { SCORE_UNIT } from './evaluation.ts';
import { Grid } from './grid.ts';
import { candidates } from './moves.ts';
import { Prover } from './prover.ts';
import { PROVEN } from './search.ts';
import { Memory } from './table.ts';
import { think } from './think.ts';
import { FOUR, WIN } from './threats.ts';
import { NO_CELL, pointOf } from '../cells.ts';
import type { Appraisal } from '../moments.ts';
import type { BoardRules } from '../notation/tree.ts';

/** Work is counted in positions, so that a slow phone reaches the same verdicts as a fast computer. */
const PROOF_NODES = 30_000;
const SEARCH_NODES = 20_000;
const MAX_THREATS = 12;
/** A defence is tested harder than a position is, so that the review does not refute it once it is played. */
const DEFENCE_NODES = 3 * PROOF_NODES;
const DEFENCES_TRIED = 8;

/** Appraises positions. What it has proved of one helps it with the next. */
export class Reviewer {
  private readonly memory = new Memory();

  appraise(rules: BoardRules, moves: readonly Point[]): Appraisal {
    const grid = new Grid(rules, moves);
    const forBlack = (chance: number): number => (grid.side === 0 ? chance : 1 - chance);
    if (winningLine(moves, rules.rule)) return { chance: forBlack(0), win: null, isLost: true, best: null };
    const cells = candidates(grid);
    if (cells[0] === NO_CELL) return { chance: 0.5, win: null, isLost: false, best: null };

    const win = this.winningSequence(rules, moves);
    if (win) return { chance: forBlack(1), win, isLost: false, best: win[0] ?? null };
    if (this.prover(grid).isLost(MAX_THREATS))
      return { chance: forBlack(0), win: null, isLost: true, best: null };
    const { cell, score } = think(grid, cells, this.budget(grid, SEARCH_NODES), this.memory);
    const chance = forBlack(1 / (1 + Math.exp(-score / SCORE_UNIT)));
    const tried = score > -PROVEN ? [...new Set([cell, ...cells])] : [];
    const best = tried.slice(0, DEFENCES_TRIED).find((each) => this.holds(grid, each, each === cell));
    return { chance, win: null, isLost: false, best: best ? pointOf(best) : null };
  }

  /** Whether no forced win is found against a move. One that the bot did not choose must be searched to the end. */
  private holds(grid: Grid, cell: number, isChosen: boolean): boolean {
    const budget = this.budget(grid, DEFENCE_NODES);
    grid.place(cell);
    const win = new Prover(grid, budget, this.memory).findWin(MAX_THREATS);
    const isOpen = win === NO_CELL && (isChosen || !budget.spent);
    // The bot's search also finds some wins that need a quiet move.
    const replies = candidates(grid);
    const holds =
      isOpen &&
      (replies[0] === NO_CELL || !think(grid, replies, this.budget(grid, SEARCH_NODES), this.memory).proven);
    grid.takeBack();
    return holds;
  }

  private prover(grid: Grid): Prover {
    return new Prover(grid, this.budget(grid, PROOF_NODES), this.memory);
  }

  private budget(grid: Grid, nodes: number): Budget {
    const budget = new Budget(() => grid.stonesPlaced, nodes);
    budget.allow(1);
    return budget;
  }

  /** Each of the winner's stones is proved afresh, so the sequence ends in five or there is none. */
  private winningSequence(rules: BoardRules, moves: readonly Point[]): Point[] | null {
    const grid = new Grid(rules, moves);
    for (;;) {
      const cell = this.prover(grid).findWin(MAX_THREATS);
      if (!cell) return null;
      const isFive = grid.threat(grid.side, cell) === WIN;
      grid.place(cell);
      if (isFive) return grid.played.slice(moves.length).map(pointOf);
      // The loser's own fours would only make the sequence longer.
      const replies = candidates(grid);
      const reply = replies.find((each) => grid.threat(grid.side, each) < FOUR) ?? replies[0];
      if (!reply) return null;
      grid.place(reply);
    }
  }
}
