// Plays each level against the one below. Usage: npx tsx bench/gomoku/levels.ts [--games 40] [--budget 900]
import { parseArgs } from 'node:util';
import type { BotLevel } from '../../shared/games/game.ts';
import { decide } from '../../shared/games/gomoku/bot/bot.ts';
import { PRESETS } from '../../shared/games/gomoku/options.ts';
import { seatToMove } from '../../shared/games/gomoku/phase.ts';
import { rules } from '../../shared/games/gomoku/rules.ts';
import type { GomokuAction, GomokuState } from '../../shared/games/gomoku/state.ts';
import { seededRandom } from '../../shared/random.ts';
import { SEATS, type Seat } from '../../shared/seat.ts';
import { cpuNow } from '../../server/cli/terminal.ts';

const TARGET = 0.9;
const OPENING_STONES = 4;

const { values } = parseArgs({
  options: { games: { type: 'string', default: '40' }, budget: { type: 'string', default: '900' } },
});
const games = Number(values.games);
const budgetMs = Number(values.budget);
if (!(games > 0 && games % 2 === 0 && budgetMs >= 0)) {
  console.error('--games takes an even number, and --budget a number of milliseconds.');
  process.exit(2);
}

const effort = { nodes: 0, ms: 0, longestMs: 0 };

function play(state: GomokuState, action: GomokuAction): GomokuState {
  const decision = rules.act(state, seatToMove(state), action);
  if (!decision.ok) throw new Error(`${JSON.stringify(action)}: ${decision.error.message}`);
  return decision.value;
}

/** Two stones of each colour, at random in the middle 7 × 7. Openings alternate between the presets' sizes. */
function opening(number: number, black: Seat): GomokuState {
  const random = seededRandom(`opening ${number}`);
  const { size } = number % 2 === 0 ? PRESETS.classic : PRESETS.tournament;
  const coordinate = () => Math.floor(size / 2) - 3 + random(7);
  let state = rules.start({ options: { ...PRESETS.classic, size }, opener: black, botSeat: null });
  while (state.moves.length < OPENING_STONES) {
    const decision = rules.act(state, seatToMove(state), { type: 'place', x: coordinate(), y: coordinate() });
    if (decision.ok) state = decision.value;
  }
  return state;
}

function winnerOf(start: GomokuState, levels: readonly [BotLevel, BotLevel], seed: string): Seat | null {
  const random = seededRandom(seed);
  for (let state = start; ;) {
    const outcome = rules.outcome(state);
    if (outcome) return outcome.winner;
    const seat = seatToMove(state);
    const level = levels[seat];
    const view = rules.view(state);
    const startedAt = cpuNow();
    const { action, nodes } = decide({
      level,
      seat,
      options: state.options,
      view,
      matchSeed: seed,
      random,
      budgetMs,
      now: cpuNow,
    });
    const ms = cpuNow() - startedAt;
    if (level === 'hard') {
      effort.nodes += nodes;
      effort.ms += ms;
      effort.longestMs = Math.max(effort.longestMs, ms);
    }
    state = play(state, action);
  }
}

console.log(`${games} games a pair, each opening with both colours, ${budgetMs} ms of CPU time a move`);
for (const levels of [
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const) {
  const winners = Array.from({ length: games / 2 }).flatMap((_, number) =>
    SEATS.map((black) => winnerOf(opening(number, black), levels, `${number} ${black}`)),
  );
  const [wins, draws, losses] = [0, null, 1].map(
    (seat) => winners.filter((winner) => winner === seat).length,
  );
  const share = (wins + draws / 2) / games;
  console.log(
    `${levels.join(' against ')}: ${wins} won, ${draws} drawn, ${losses} lost: ${(100 * share).toFixed(1)}%`,
  );
  if (share < TARGET) process.exitCode = 1;
}
const nodesPerSecond = Math.round((1000 * effort.nodes) / effort.ms).toLocaleString('en');
console.log(`hard: ${nodesPerSecond} nodes a second, longest move ${effort.longestMs.toFixed(0)} ms`);
