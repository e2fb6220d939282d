import type { Protocol } from '../../../shared/games/extras.ts';
import { BOT_LEVELS, type Game, type Games } from '../../../shared/games/game.ts';
import { HostError } from '../../core/base/errors.ts';
import { builtInPlayer } from './built-in-player.ts';
import { enginePlayer } from './engine-player.ts';
import { execPlayer } from './exec-player.ts';
import { modulePlayer } from './module-player.ts';
import type { BotPlayer } from './player.ts';

/** Two letters or more, since one is a drive. */
export const PROGRAM_PREFIX = /^([a-z]{2,}):/;

export interface Timing {
  /** How long a built-in bot or an engine thinks. */
  thinkMs: number;
  /** After this long without an answer, a bot has hung. */
  limitMs: number;
}

/** `name` is a built-in level, `exec:COMMAND`, `PROTOCOL:PATH`, or a module's path. */
export async function openPlayer(
  games: Games,
  game: Game,
  name: string,
  { thinkMs, limitMs }: Timing,
): Promise<BotPlayer> {
  const level = BOT_LEVELS.find((each) => each === name.toLowerCase());
  if (level) return builtInPlayer(game, level, thinkMs);

  const [prefix = '', key = ''] = PROGRAM_PREFIX.exec(name) ?? [];
  const protocolOf = ({ extras }: Game): Protocol<unknown, unknown, unknown> | undefined =>
    new Map(Object.entries(extras?.protocols ?? {})).get(key);
  const protocol = protocolOf(game);
  if (protocol) {
    const builtIn = await builtInPlayer(game, 'hard', thinkMs);
    return enginePlayer(protocol, name.slice(prefix.length), builtIn, thinkMs, limitMs);
  }
  const foreign = [...games.values()].map(protocolOf).find(Boolean);
  if (foreign) throw new HostError(`A ${foreign.name} engine cannot play ${game.id}.`);

  const player = await (key === 'exec'
    ? execPlayer(name.slice(prefix.length), limitMs)
    : modulePlayer(name, limitMs));
  if (!game.realTime) return player;
  // The opening of a real-time game is only getting ready, which no bot should have to write.
  const opener = await builtInPlayer(game, 'easy', thinkMs);
  return {
    ...player,
    choose: (view, seed) => (view.openingMs === null ? player : opener).choose(view, seed),
  };
}
