import type { BotLevel, Game } from '../../../shared/games/game.ts';
import { seededRandom } from '../../../shared/random.ts';
import type { BotPlayer } from './player.ts';

export async function builtInPlayer(game: Game, level: BotLevel, budgetMs: number): Promise<BotPlayer> {
  const bot = await game.loadBot();
  return {
    choose: ({ you, options, state, version }, seed) =>
      Promise.resolve(
        bot.choose({
          level,
          seat: you ?? 0,
          options,
          view: state,
          matchSeed: seed,
          random: seededRandom(`${seed}:${version}`),
          budgetMs,
          now: () => performance.now(),
        }),
      ),
    close: () => Promise.resolve(),
  };
}
