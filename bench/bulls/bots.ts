// Plays the 1A2B bots. Every clock here is this process's CPU time.
import { createBot } from '../../shared/games/bulls/bot.ts';
import { candidates, countCandidates } from '../../shared/games/bulls/candidates.ts';
import { randomCode } from '../../shared/games/bulls/code.ts';
import { PLAIN, PRESETS } from '../../shared/games/bulls/options.ts';
import { BOT_LEVELS } from '../../shared/games/game.ts';
import { seededRandom } from '../../shared/random.ts';
import { playOut } from '../../tests/shared/games/bulls/play.ts';

const BUDGET_MS = 700;
const SAMPLED_SECRETS = 300;
const SAMPLED_CUSTOM_SECRETS = 100;
const LARGEST = { length: 6, tries: 20, repeats: true, leadingZero: true, ...PLAIN };
const CUSTOM = {
  '4 digits, repeats': { ...LARGEST, length: 4 },
  '6 digits': { ...LARGEST, repeats: false },
  '6 digits, repeats': LARGEST,
};

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function drawSecrets(options, count) {
  const random = seededRandom('secrets');
  return Array.from({ length: count }, () => randomCode(options, random));
}

function measure(name, level, options, secrets) {
  const bot = createBot();
  let slowestMs = 0;
  const timed = {
    choose(turn) {
      const start = cpuMs();
      const action = bot.choose(turn);
      slowestMs = Math.max(slowestMs, cpuMs() - start);
      return action;
    },
  };
  const counts = secrets.map((secret) => {
    // One relabelling for all secrets makes the hard bot's total that of its tree.
    const turn = { level, matchSeed: name, random: seededRandom(secret), budgetMs: BUDGET_MS, now: cpuMs };
    return playOut(timed, { ...options, tries: 100 }, secret, turn).length;
  });
  const total = counts.reduce((sum, count) => sum + count);
  return {
    options: name,
    level,
    secrets: secrets.length === countCandidates(options, []) ? `all ${secrets.length}` : secrets.length,
    total,
    mean: (total / counts.length).toFixed(3),
    most: Math.max(...counts),
    'in time': `${((100 * counts.filter((count) => count <= options.tries).length) / counts.length).toFixed(1)}%`,
    'slowest ms': Math.round(slowestMs),
  };
}

const rows = [];
for (const preset of ['beginner', 'classic', 'standard', 'advanced', 'colours']) {
  const options = PRESETS[preset];
  for (const level of BOT_LEVELS) {
    const secrets = level === 'hard' ? candidates(options, []) : drawSecrets(options, SAMPLED_SECRETS);
    rows.push(measure(preset, level, options, secrets));
  }
}
for (const [name, options] of Object.entries(CUSTOM)) {
  const secrets = drawSecrets(options, SAMPLED_CUSTOM_SECRETS);
  for (const level of BOT_LEVELS) rows.push(measure(name, level, options, secrets));
}
console.table(rows);
