// npx tsx bench/bulls/first-mover.ts
// Duels between two hard bots on the standard options: what taking turns would be worth to whoever starts.
import { createBot } from '../../shared/games/bulls/bot.ts';
import { randomCode } from '../../shared/games/bulls/code.ts';
import { PRESETS } from '../../shared/games/bulls/options.ts';
import { seededRandom } from '../../shared/random.ts';
import { playOut } from '../../tests/shared/games/bulls/play.ts';

const DUELS = 20_000;
const options = PRESETS.standard;
const bot = createBot();
const percent = (count) => `${((100 * count) / DUELS).toFixed(1)}%`;

function simulate(level) {
  const random = seededRandom(level);
  let firstWins = 0;
  let sameRound = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    const [first, second] = [0, 1].map((seat) => {
      const turn = { level, matchSeed: `${duel} ${seat}`, random, budgetMs: 1, now: () => 0 };
      return playOut(bot, options, randomCode(options, random), turn).length;
    });
    if (first <= second) firstWins++;
    if (first === second) sameRound++;
  }
  return {
    level,
    'first mover wins, taking turns': percent(firstWins),
    'both solve in one round': percent(sameRound),
  };
}

console.table([simulate('hard')]);
