import { NO_CELL } from '../cells.ts';
import type { Budget } from './budget.ts';
import { evaluate } from './evaluation.ts';
import type { Grid } from './grid.ts';
import { Prover } from './prover.ts';
import { PLY, PROVEN, Search, type Choice } from './search.ts';
import type { Memory } from './table.ts';

const MAX_DEPTH = 40 * PLY;
const MAX_THREATS = 12;
/** Shares of the time left: for seeking a forced win, and for checking that a move allows the opponent none. */
const ATTACK_SHARE = 0.2;
const SAFETY_SHARE = 0.15;
/** When this many of the best moves lose, the rest only look safe because nobody has examined them. */
const MAX_REFUTED = 24;

export interface Thought extends Choice {
  /** The move wins whatever the opponent does. */
  proven: boolean;
}

/** Picks among `cells`, which come best first: with no time at all, the first is the answer. */
export function think(
  grid: Grid,
  cells: readonly [number, ...number[]],
  budget: Budget,
  memory: Memory,
): Thought {
  const prover = new Prover(grid, budget, memory);
  budget.allow(ATTACK_SHARE);
  const win = prover.findWin(MAX_THREATS);
  if (win) return { cell: win, score: PROVEN, proven: true };

  function losesToThreats(cell: number, depth: number): boolean {
    budget.allow(SAFETY_SHARE);
    grid.place(cell);
    const loses = prover.findWin(Math.min(depth / PLY + 1, MAX_THREATS)) !== NO_CELL;
    grid.takeBack();
    return loses;
  }

  const search = new Search(grid, budget, prover, memory.scores);
  let best: Choice = { cell: cells[0], score: evaluate(grid) };
  let open = [...cells];
  let depth = PLY;
  while (depth <= MAX_DEPTH) {
    budget.allow(1);
    const choice = search.best(open, depth);
    if (!choice) break;
    if (choice.score > PROVEN) return { ...choice, proven: true };
    open = open.filter((cell) => cell !== choice.cell);
    if (choice.score > -PROVEN && !losesToThreats(choice.cell, depth)) {
      best = choice;
      open.unshift(choice.cell);
      depth += PLY;
    } else if (choice.score < -PROVEN || open.length === 0 || cells.length - open.length >= MAX_REFUTED) {
      // The move that held out longest at least makes the opponent find the win.
      return { cell: best.cell, score: -PROVEN, proven: false };
    }
  }
  return { ...best, proven: false };
}
