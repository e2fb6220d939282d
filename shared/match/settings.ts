import type { Clock, Game } from '../games/game.ts';
import { findGame, GAMES } from '../games/registry.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import type { CreateRequest } from '../protocol/events.ts';
import { parseShape } from '../protocol/requests.ts';
import type { Settings } from './match.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
const QUICK_OPENING_MS = 60_000;

function sameValues(left: unknown, right: unknown): boolean {
  const sorted = (value: unknown): string => JSON.stringify(Object.entries(value ?? {}).sort());
  return sorted(left) === sorted(right);
}

function chooseClock(game: Game, solo: boolean, asked: Clock | null | undefined): Decision<Clock | null> {
  if (asked && solo) return refuse('bad_request', 'Solo play takes no clock.');
  if (asked && !game.clock) return refuse('bad_request', `The game ${game.id} takes no clock.`);
  return accept(solo ? null : asked === undefined ? game.clock : asked);
}

export function chooseSettings(request: CreateRequest): Decision<Settings> {
  const game = findGame(request.game);
  if (!game) return refuse('bad_request', `game must be one of: ${GAMES.map(({ id }) => id).join(', ')}.`);
  const preset = request.preset ?? game.defaultPreset;
  if (!Object.hasOwn(game.presets, preset)) {
    return refuse('bad_request', `preset must be one of: ${Object.keys(game.presets).join(', ')}.`);
  }
  const solo = request.opponent === 'none';
  if (solo && !game.solo) return refuse('bad_request', `The game ${game.id} has no solo play.`);

  const presetOptions = game.presets[preset];
  const options = parseShape(
    game.schemas.options,
    Object.assign({}, presetOptions, request.options),
    'options',
  );
  if (!options.ok) return options;
  const clock = chooseClock(game, solo, request.clock);
  if (!clock.ok) return clock;

  const unchanged = sameValues(options.value, presetOptions);
  return accept({
    game: game.id,
    preset: unchanged ? preset : null,
    options: options.value,
    clock: clock.value,
    solo,
    listed: request.listed ?? false,
    ratable: !solo && unchanged && sameValues(clock.value, game.clock) && request.rated !== false,
    openingLimitMs: DAY_MS,
  });
}

export function quickSettings(game: string, preset: string | undefined): Decision<Settings> {
  const settings = chooseSettings({ game, preset, listed: true });
  return settings.ok ? accept({ ...settings.value, openingLimitMs: QUICK_OPENING_MS }) : settings;
}
