import type { Game } from '../../../shared/games/game.ts';
import { findGame, GAMES } from '../../../shared/games/registry.ts';
import { HostError } from '../../core/base/errors.ts';
import type { Flags } from '../command.ts';
import type { Timing } from './open-player.ts';

const THINK_MS = 500;
const REAL_TIME_THINK_MS = 20;
const LIMIT_MS = 10_000;

export function gameNamed(id: string): Game {
  const game = findGame(id.toLowerCase());
  if (!game) throw new HostError(`GAME must be one of: ${GAMES.map((each) => each.id).join(', ')}.`);
  return game;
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
