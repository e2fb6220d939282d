import type { Clock, Game } from '../games/game.ts';
import { findGame, GAMES } from '../games/registry.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { diff } from '../protocol/patches.ts';
import type { CreateRequest } from '../protocol/requests/matchmaking.ts';
import { parseShape } from '../protocol/shapes.ts';
import type { Settings } from './match.ts';
import { ORIGIN_POLICIES, type Origin } from './origins.ts';

function sameValues(left: unknown, right: unknown): boolean {
  return diff(left, right) === undefined;
}

function chooseClock(game: Game, solo: boolean, asked: Clock | null | undefined): Decision<Clock | null> {
  if (asked && solo) return refuse('bad_request', 'Solo play takes no clock.');
  if (asked && !game.clock) return refuse('bad_request', `The game ${game.id} takes no clock.`);
  return accept(solo ? null : asked === undefined ? game.clock : asked);
}

export function chooseSettings(
  request: CreateRequest,
  origin: Origin['kind'] = 'invitation',
): Decision<Settings> {
  const game = findGame(request.game);
  if (!game) return refuse('bad_request', `game must be one of: ${GAMES.map(({ id }) => id).join(', ')}.`);
  const preset = request.preset ?? game.defaultPreset;
  if (!Object.hasOwn(game.presets, preset)) {
    return refuse('bad_request', `preset must be one of: ${Object.keys(game.presets).join(', ')}.`);
  }
  const solo = request.opponent === 'none';
  if (solo && !game.solo) return refuse('bad_request', `The game ${game.id} has no solo play.`);
  if (request.coach && !game.hasCoach) return refuse('bad_request', `The game ${game.id} has no coach.`);
  if (request.coach && !solo && request.opponent !== 'bot')
    return refuse('bad_request', 'The coach is for solo play and matches against a built-in bot.');

  const presetOptions = game.presets[preset];
  const options = parseShape(
    game.schemas.options,
    Object.assign({}, presetOptions, request.options),
    'options',
  );
  if (!options.ok) return options;
  const clock = chooseClock(game, solo, request.clock);
  if (!clock.ok) return clock;

  const policy = ORIGIN_POLICIES[origin];
  const unchanged = sameValues(options.value, presetOptions);
  return accept({
    game: game.id,
    preset: unchanged ? preset : null,
    options: options.value,
    clock: clock.value,
    solo,
    listed: policy.listed === 'always' || (policy.listed === 'if_asked' && request.listed === true),
    ratable: !solo && unchanged && sameValues(clock.value, game.clock) && request.rated !== false,
    openingLimitMs: policy.showUpMs,
    ...(request.coach && { coached: true }),
  });
}

export function quickSettings(game: string, preset: string | undefined): Decision<Settings> {
  return chooseSettings({ game, preset }, 'quick');
}
