import type { Grid } from '../../shared/games/gomoku/bot/grid.ts';
import { candidates } from '../../shared/games/gomoku/bot/moves.ts';
import { THREE, UNSTOPPABLE, WIN } from '../../shared/games/gomoku/bot/threats.ts';

function after(grid: Grid, cell: number, judge: () => boolean): boolean {
  grid.place(cell);
  const verdict = judge();
  grid.takeBack();
  return verdict;
}

/** Whether the side to move can force five within this many of its own moves. Slow, but it misses nothing. */
export function winsWithin(grid: Grid, moves: number): boolean {
  const { side } = grid;
  if (grid.count(side, WIN) > 0) return true;
  if (moves < 2) return false;
  // With three moves left the first must threaten, and with two it must be unstoppable.
  const least = moves === 2 ? UNSTOPPABLE : moves === 3 ? THREE : 0;
  const isForced = grid.count(side ^ 1, WIN) > 0;
  const everyReplyLoses = () =>
    grid.count(side ^ 1, WIN) === 0 &&
    candidates(grid).every((reply) => after(grid, reply, () => winsWithin(grid, moves - 1)));
  return candidates(grid).some(
    (cell) => (isForced || grid.threat(side, cell) >= least) && after(grid, cell, everyReplyLoses),
  );
}
