import type { BotLevel } from '../../shared/games/game.ts';
import { bot } from '../../shared/games/snake/bot/bot.ts';
import { realTime, rules, start } from '../../shared/games/snake/rules.ts';
import type { SnakeOptions } from '../../shared/games/snake/state.ts';
import { seededRandom } from '../../shared/random.ts';
import { SEATS, type Pair } from '../../shared/seat.ts';

interface Duel {
  levels: Pair<BotLevel>;
  options: SnakeOptions;
  seed: string;
  budgetMs: number;
  now: () => number;
}

/** Two built-in bots play a whole duel, each from its own view. */
export function playDuel({ levels, options, seed, budgetMs, now }: Duel) {
  const random = seededRandom(`bots:${seed}`);
  const thinkingMs: Pair<number[]> = [[], []];
  let state = start({ options, solo: false, seed });
  for (;;) {
    for (const seat of SEATS) {
      const view = rules.view(state, { viewer: seat, revealed: false, tickInMs: null });
      const before = now();
      const action = bot.choose({
        level: levels[seat],
        seat,
        options,
        view,
        matchSeed: '',
        random,
        budgetMs,
        now,
      });
      thinkingMs[seat].push(now() - before);
      if (!action) continue;
      const decision = rules.act(state, seat, action);
      if (!decision.ok) throw new Error(`${levels[seat]} was refused: ${decision.error.message}`);
      state = decision.value;
    }
    state = realTime.tick(state);
    const outcome = rules.outcome(state, null);
    if (outcome) return { outcome, state, thinkingMs };
  }
}
