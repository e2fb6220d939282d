// Usage: npx tsx bench/snake/bots.ts [duels per row]
import type { BotLevel } from '../../shared/games/game.ts';
import type { SnakeOptions } from '../../shared/games/snake/state.ts';
import { playDuel } from './duel.ts';

const DUELS = Number(process.argv[2] ?? 100);
const CLASSIC = { stage: 1, speed: 1, wrap: false };

/** Processor time, so that a busy machine does not weaken the bots. */
function now() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function measure(level: BotLevel, against: BotLevel, options: SnakeOptions, budgetMs: number) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  const times: number[] = [];
  let ticks = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const seat = duel % 2 === 0 ? 0 : 1;
    const levels = seat === 0 ? ([level, against] as const) : ([against, level] as const);
    const { outcome, state, thinkingMs } = playDuel({
      levels,
      options,
      seed: `bench:${duel}`,
      budgetMs,
      now,
    });
    tally[outcome.winner === null ? 'drawn' : outcome.winner === seat ? 'won' : 'lost']++;
    times.push(...thinkingMs[seat]);
    ticks += state.tick;
  }
  times.sort((a, b) => a - b);
  return {
    pairing: `${level} v ${against}`,
    options: `stage ${options.stage}, speed ${options.speed}${options.wrap ? ', wrap' : ''}`,
    budgetMs,
    ...tally,
    score: `${((100 * (tally.won + tally.drawn / 2)) / DUELS).toFixed(1)}%`,
    meanTicks: Math.round(ticks / DUELS),
    meanMs: Number((times.reduce((sum, ms) => sum + ms) / times.length).toFixed(2)),
    p99Ms: Number(times[Math.floor(times.length * 0.99)]!.toFixed(2)),
  };
}

const rows = [
  measure('hard', 'medium', CLASSIC, 20),
  measure('hard', 'medium', { stage: 9, speed: 9, wrap: true }, 20),
  measure('hard', 'medium', CLASSIC, 0),
  measure('hard', 'easy', CLASSIC, 20),
  measure('medium', 'easy', CLASSIC, 20),
];
console.log(`Snake bots: ${DUELS} duels a row, seats alternating, timed in processor time`);
console.table(rows);
if (parseFloat(rows[0]!.score) < 80) {
  console.error('hard scored under 80% against medium.');
  process.exitCode = 1;
}
