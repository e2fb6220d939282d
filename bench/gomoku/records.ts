// Checks the rules against recorded games, then asks the hard bot to prove each winner's win 9 plies before the end.
// Usage: npx tsx bench/gomoku/records.ts FILE...
// A file is a JSON list of { size, moves: [[x, y], ...], winner: "black" | "white" }; a draw has no winner.
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { RESERVE_MS } from '../../shared/games/gomoku/bot/bot.ts';
import { Budget } from '../../shared/games/gomoku/bot/budget.ts';
import { Grid } from '../../shared/games/gomoku/bot/grid.ts';
import { candidates } from '../../shared/games/gomoku/bot/moves.ts';
import { Memory } from '../../shared/games/gomoku/bot/table.ts';
import { think } from '../../shared/games/gomoku/bot/think.ts';
import { COLOURS } from '../../shared/games/gomoku/board.ts';
import { seatToMove } from '../../shared/games/gomoku/phase.ts';
import { rules } from '../../shared/games/gomoku/rules.ts';
import { cpuNow } from '../../server/cli/terminal.ts';
import { winsWithin } from './exhaustive.ts';

const PLIES_BEFORE_END = 9;
const BUDGET_MS = 900;

const recordSchema = z.object({
  size: z.int(),
  moves: z.array(z.tuple([z.int(), z.int()])),
  winner: z.enum(COLOURS).nullish(),
});
type GameRecord = z.infer<typeof recordSchema>;

/** The rules refuse a move after the end, so a game that they end early fails too. */
function endsAsRecorded({ size, moves, winner }: GameRecord): boolean {
  let state = rules.start({
    options: { size, opening: 'free', undo: false, rule: 'freestyle' },
    opener: 0,
    botSeat: null,
  });
  for (const [x, y] of moves) {
    const decision = rules.act(state, seatToMove(state), { type: 'place', x, y });
    if (!decision.ok) return false;
    state = decision.value;
  }
  return rules.outcome(state)?.winner === (winner ? COLOURS.indexOf(winner) : null);
}

function attempt({ size, moves }: GameRecord) {
  const startedAt = cpuNow();
  const budget = new Budget(cpuNow, BUDGET_MS - RESERVE_MS);
  const grid = new Grid({ size, rule: 'freestyle' }, moves.slice(0, -PLIES_BEFORE_END));
  const { proven } = think(grid, candidates(grid), budget, new Memory());
  const ms = cpuNow() - startedAt;
  return { proven, ms, hasShortWin: winsWithin(grid, (PLIES_BEFORE_END + 1) / 2) };
}

function share(part: unknown[], whole: unknown[]): string {
  return `${part.length} of ${whole.length} (${((100 * part.length) / whole.length).toFixed(1)}%)`;
}

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error('Give the path of one or more files of game records.');
  process.exit(2);
}
const records = paths.flatMap((path) => z.array(recordSchema).parse(JSON.parse(readFileSync(path, 'utf8'))));
const agreed = records.filter(endsAsRecorded);
console.log(`Games that end on their last move, as recorded: ${share(agreed, records)}`);
if (agreed.length < records.length) process.exitCode = 1;

const attempts = agreed.filter((record) => record.winner).map(attempt);
if (attempts.length > 0) {
  const proven = attempts.filter((each) => each.proven);
  const short = attempts.filter((each) => each.hasShortWin);
  console.log(
    `Wins proven in ${BUDGET_MS} ms of CPU time, ${PLIES_BEFORE_END} plies before the end: ${share(proven, attempts)}`,
  );
  console.log(
    `Positions with a forced win within those plies, by exhaustive search: ${share(short, attempts)}`,
  );
  console.log(
    `Wins proven among those: ${share(
      short.filter((each) => each.proven),
      short,
    )}`,
  );
  console.log(`Longest thought: ${Math.max(...attempts.map((each) => each.ms)).toFixed(0)} ms`);
}
