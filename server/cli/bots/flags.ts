import type { Flags } from '../../../shared/games/extras.ts';
import { chooseGame, type Game, type Games } from '../../../shared/games/game.ts';
import { HostError } from '../../core/base/errors.ts';
import type { Timing } from './open-player.ts';

const THINK_MS = 500;
const REAL_TIME_THINK_MS = 20;
const LIMIT_MS = 10_000;

export function gameNamed(games: Games, id: string): Game {
  const game = chooseGame(games, id.toLowerCase(), 'GAME');
  if (!game.ok)
    throw new HostError(`${game.error.message} To add a game of your own, set GAMES to its folder.`);
  return game.value;
}

export function textFlag(flags: Flags, name: string): string | undefined {
  const value = flags[name];
  return typeof value === 'string' ? value.trim() : undefined;
}

export function countFlag(flags: Flags, name: string): number | undefined {
  const text = textFlag(flags, name);
  if (text === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new HostError(`--${name} must be a whole number from 1, not ${JSON.stringify(text)}.`);
  return Number(text);
}

export function timingOf(game: Game, flags: Flags): Timing {
  const thinkMs = countFlag(flags, 'think') ?? (game.realTime ? REAL_TIME_THINK_MS : THINK_MS);
  return { thinkMs, limitMs: countFlag(flags, 'timeout') ?? Math.max(LIMIT_MS, 2 * thinkMs) };
}
