import type { BotLevel, Game } from '../../../shared/games/game.ts';
import { seededRandom } from '../../../shared/random.ts';
import { HostError } from '../../core/base/errors.ts';
import type { BotPlayer } from './player.ts';

export async function builtInPlayer(game: Game, level: BotLevel, budgetMs: number): Promise<BotPlayer> {
  if (!game.loadBot)
    throw new HostError(`The game ${game.id} has no bot of its own: it has neither actions nor bot.`);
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
