// npx tsx bench/bulls/par.ts
// The hard bot's mean tries on options that have no tree, for shared/games/bulls/par.ts.
import { createBot } from '../../shared/games/bulls/bot.ts';
import { PLAIN } from '../../shared/games/bulls/options.ts';
import { randomCode } from '../../shared/games/bulls/code.ts';
import { seededRandom } from '../../shared/random.ts';
import { playOut } from '../../tests/shared/games/bulls/play.ts';

const GAMES = 300;
const bot = createBot();

function meanTries(length, repeats) {
  const options = { length, repeats, tries: 20, leadingZero: true, ...PLAIN };
  const random = seededRandom('par');
  const turn = { level: 'hard', matchSeed: '', random, budgetMs: 1, now: () => 0 };
  let tries = 0;
  for (let game = 0; game < GAMES; game++)
    tries += playOut(bot, options, randomCode(options, random), turn).length;
  return { length, repeats, par: (tries / GAMES).toFixed(1) };
}

console.table([
  meanTries(2, false),
  meanTries(6, false),
  ...[2, 3, 4, 5, 6].map((length) => meanTries(length, true)),
]);
