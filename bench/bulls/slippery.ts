// npx tsx bench/bulls/slippery.ts
// What a slippery guess and a reload cost the server, in CPU time, and the bots' mean tries.
import { createBot } from '../../shared/games/bulls/bot.ts';
import { PRESETS } from '../../shared/games/bulls/options.ts';
import { rules } from '../../shared/games/bulls/rules.ts';
import { schemas } from '../../shared/games/bulls/schemas.ts';
import { BOT_LEVELS } from '../../shared/games/game.ts';
import { seededRandom } from '../../shared/random.ts';

const GAMES = 200;
const REPEATS = 200;
const bot = createBot();

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function meanMs(work) {
  const start = cpuMs();
  for (let run = 0; run < REPEATS; run++) work();
  return (cpuMs() - start) / REPEATS;
}

/** Each state of a solo game, with the action that was taken in it. */
function play(options, level, seed) {
  const steps = [];
  const turn = {
    level,
    seat: 0,
    options,
    matchSeed: seed,
    random: seededRandom(`bot ${seed}`),
    budgetMs: 700,
    now: cpuMs,
  };
  let state = rules.start({ options, solo: true, opener: 0, botSeat: null, seed });
  while (rules.toAct(state, 0)) {
    const action = bot.choose({ ...turn, view: { secrets: [null], guesses: state.guesses } });
    steps.push({ state, action });
    state = rules.act(state, 0, action).value;
  }
  return steps;
}

const options = { ...PRESETS.slippery, tries: 20 };
console.table(
  BOT_LEVELS.map((level) => {
    const games = Array.from({ length: GAMES }, (_, game) => play(options, level, `${game}`).length);
    return { level, 'mean tries': (games.reduce((sum, tries) => sum + tries) / GAMES).toFixed(2) };
  }),
);
console.table(
  [options, { ...options, repeats: true }].map((each) => {
    const steps = play(each, 'easy', 'cost');
    const guessMs = steps.map(({ state, action }) => meanMs(() => rules.act(state, 0, action)));
    const stored = JSON.stringify(steps.at(-1).state);
    return {
      repeats: each.repeats,
      guesses: steps.length,
      'dearest guess, ms': Math.max(...guessMs).toFixed(2),
      'reading the state, ms': meanMs(() => schemas.state.parse(JSON.parse(stored))).toFixed(3),
    };
  }),
);
