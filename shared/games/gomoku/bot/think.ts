import type { Budget } from './budget.ts';
import type { Grid } from './grid.ts';
import { Prover } from './prover.ts';
import { evaluate, PLY, PROVEN, Search, type Choice } from './search.ts';

const MAX_DEPTH = 30 * PLY;
const MAX_THREATS = 12;
const ATTACK_SHARE = 0.2;
const SAFETY_SHARE = 0.15;

export interface Thought extends Choice {
  /** The move wins whatever the opponent does. */
  proven: boolean;
}

/** Picks among `cells`, which come best first: with no time at all, the first is the answer. */
export function think(grid: Grid, cells: readonly [number, ...number[]], budget: Budget): Thought {
  const prover = new Prover(grid, budget);
  budget.allow(ATTACK_SHARE);
  const win = prover.findWin(MAX_THREATS);
  if (win) return { cell: win, score: PROVEN, proven: true };

  function losesToThreats(cell: number, depth: number): boolean {
    budget.allow(SAFETY_SHARE);
    grid.place(cell);
    const loses = prover.findWin(Math.min(depth / PLY + 1, MAX_THREATS)) !== 0;
    grid.takeBack();
    return loses;
  }

  const search = new Search(grid, budget, prover);
  let best: Choice = { cell: cells[0], score: evaluate(grid) };
  let open = [...cells];
  let depth = PLY;
  while (depth <= MAX_DEPTH && open.length > 0) {
    budget.allow(1);
    const choice = search.best(open, depth);
    if (!choice) break;
    if (choice.score > PROVEN) return { ...choice, proven: true };
    // Against a proven loss, the choice of a shallower search at least makes the opponent find the win.
    if (choice.score < -PROVEN)
      return { cell: depth === PLY ? choice.cell : best.cell, score: -PROVEN, proven: false };
    open = open.filter((cell) => cell !== choice.cell);
    if (losesToThreats(choice.cell, depth)) continue;
    best = choice;
    open.unshift(choice.cell);
    depth += PLY;
  }
  return { ...best, score: open.length > 0 ? best.score : -PROVEN, proven: false };
}
