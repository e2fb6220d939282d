// Plays the hard bot against itself, and adds the games to a file for fit.ts. The same seed gives the same games.
// Usage: npx tsx scripts/gomoku/self-play.ts FILE [--games 1000] [--nodes 3000] [--seed TEXT]
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Budget } from '../../shared/games/gomoku/bot/budget.ts';
import { SCORE_UNIT } from '../../shared/games/gomoku/bot/evaluation.ts';
import { Grid } from '../../shared/games/gomoku/bot/grid.ts';
import { candidates } from '../../shared/games/gomoku/bot/moves.ts';
import { Memory } from '../../shared/games/gomoku/bot/table.ts';
import { think, type Thought } from '../../shared/games/gomoku/bot/think.ts';
import { WIN } from '../../shared/games/gomoku/bot/threats.ts';
import { cellOf, pointOf } from '../../shared/games/gomoku/cells.ts';
import { pick, seededRandom, type Random } from '../../shared/random.ts';
import { BOARD, type Game } from './games.ts';

const MAX_STONES = 110;
/** A search meets many poor moves, so one move in this many is a poor one. */
const STRAY = 12;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '3000' },
    seed: { type: 'string', default: '' },
  },
});
const [file] = positionals;
if (!file || !(Number(values.games) > 0 && Number(values.nodes) > 0)) {
  console.error('Give a file to add to. --games and --nodes take numbers.');
  process.exit(2);
}

const memory = new Memory();

function ponder(grid: Grid, nodes: number): Thought {
  return think(grid, candidates(grid), new Budget(() => grid.stonesPlaced, nodes), memory);
}

/** A few stones at random in a patch anywhere on the board, which leave neither side far ahead. */
function opening(random: Random): Grid {
  for (;;) {
    const grid = new Grid(BOARD, []);
    const side = 5 + random(4);
    const [left, top] = [random(BOARD.size - side + 1), random(BOARD.size - side + 1)];
    for (const stones = 3 + random(4); grid.played.length < stones;) {
      const cell = cellOf([left + random(side), top + random(side)]);
      if (grid.isEmpty(cell)) grid.place(cell);
    }
    if (Math.abs(ponder(grid, 300).score) < SCORE_UNIT) return grid;
  }
}

function play(random: Random): Game {
  const grid = opening(random);
  const thoughts: Game['thoughts'] = [];
  let winner: number | null = null;
  while (winner === null && grid.played.length < MAX_STONES) {
    const cells = candidates(grid);
    if (cells.length === 1) {
      if (grid.threat(grid.side, cells[0]) === WIN) winner = grid.side;
      grid.place(cells[0]);
      continue;
    }
    const { cell, score, proven } = ponder(grid, Number(values.nodes));
    const strays = !proven && random(STRAY) === 0;
    thoughts.push({ stones: grid.played.length, best: pointOf(cell), score, strays });
    if (proven) winner = grid.side;
    grid.place(strays ? pick(cells.slice(0, 12), random) : cell);
  }
  return { moves: grid.played.map(pointOf), thoughts, winner };
}

for (let game = 0; game < Number(values.games); game++) {
  appendFileSync(file, `${JSON.stringify(play(seededRandom(`${values.seed} ${game}`)))}\n`);
}
