import { BOT_LEVELS, type Game } from '../../../shared/games/game.ts';
import { builtInPlayer } from './built-in-player.ts';
import { enginePlayer } from './engine-player.ts';
import { modulePlayer } from './module-player.ts';
import type { BotPlayer } from './player.ts';

const ENGINE_PREFIX = 'piskvork:';

export interface Timing {
  /** How long a built-in bot or an engine thinks. */
  thinkMs: number;
  /** After this long without an answer, a bot has hung. */
  limitMs: number;
}

/** `name` is a built-in level, `piskvork:PATH`, or a module's path. */
export async function openPlayer(game: Game, name: string, { thinkMs, limitMs }: Timing): Promise<BotPlayer> {
  const level = BOT_LEVELS.find((each) => each === name.toLowerCase());
  if (level) return builtInPlayer(game, level, thinkMs);
  if (name.startsWith(ENGINE_PREFIX))
    return enginePlayer(
      game,
      name.slice(ENGINE_PREFIX.length),
      await builtInPlayer(game, 'hard', thinkMs),
      thinkMs,
      limitMs,
    );

  const player = await modulePlayer(name, limitMs);
  if (!game.realTime) return player;
  // The opening of a real-time game is only getting ready, which no bot should have to write.
  const opener = await builtInPlayer(game, 'easy', thinkMs);
  return {
    close: () => player.close(),
    choose: (view, seed) => (view.openingMs === null ? player : opener).choose(view, seed),
  };
}
