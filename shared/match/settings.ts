import { chooseGame, type Game, type Games } from '../games/game.ts';
import { defaultPresetOf, type Clock } from '../games/meta.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { diff } from '../protocol/patches.ts';
import type { CreateRequest } from '../protocol/matchmaking.ts';
import { parseShape } from '../protocol/shapes.ts';
import { DAY_MS } from '../time.ts';
import type { Match } from './match.ts';
import { ORIGIN_POLICIES, type Origin } from './origins.ts';

export const LONGEST_CLOCK_MS = 3 * 3_600_000;

/** What a new match is made from. */
export type Choice = Pick<Match, 'game' | 'settings'>;

function sameValues(left: unknown, right: unknown): boolean {
  return diff(left, right) === undefined;
}

function chooseClock(game: Game, solo: boolean, asked: CreateRequest['clock']): Decision<Clock | null> {
  if (asked && solo) return refuse('bad_request', 'Solo play takes no clock.');
  if (asked && !game.clock) return refuse('bad_request', `The game ${game.id} takes no clock.`);
  if (!asked) return accept(solo || asked === null ? null : game.clock);
  const { initialMs, incrementMs, daysPerMove } = asked;
  if (daysPerMove === undefined) {
    if (initialMs === undefined || incrementMs === undefined)
      return refuse('bad_request', 'payload.clock takes initialMs and incrementMs, or daysPerMove.');
    if (initialMs > LONGEST_CLOCK_MS)
      return refuse(
        'bad_request',
        `payload.clock.initialMs is at most ${LONGEST_CLOCK_MS}. For longer, use daysPerMove.`,
      );
    return accept({ initialMs, incrementMs });
  }
  const slow = { initialMs: daysPerMove * DAY_MS, incrementMs: 0, daysPerMove };
  return (initialMs ?? slow.initialMs) === slow.initialMs && !incrementMs
    ? accept(slow)
    : refuse('bad_request', 'With daysPerMove, payload.clock.initialMs is those days and incrementMs is 0.');
}

export function chooseSettings(
  games: Games,
  request: CreateRequest,
  origin: Origin['kind'] = 'invitation',
): Decision<Choice> {
  const found = chooseGame(games, request.game, 'game');
  if (!found.ok) return found;
  const game = found.value;
  const preset = request.preset ?? defaultPresetOf(game);
  if (!Object.hasOwn(game.presets, preset)) {
    return refuse('bad_request', `preset must be one of: ${Object.keys(game.presets).join(', ')}.`);
  }
  const solo = request.opponent === 'none';
  if (solo && !game.solo) return refuse('bad_request', `The game ${game.id} has no solo play.`);
  if (request.opponent === 'bot' && !game.loadBot)
    return refuse('bad_request', `The game ${game.id} has no bot.`);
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
  if (game.outside && !unchanged)
    return refuse('bad_request', `The game ${game.id} takes its presets, and no other options.`);
  const settings: Choice['settings'] = {
    game: game.id,
    preset: unchanged ? preset : null,
    options: options.value,
    clock: clock.value,
    solo,
    listed: policy.listed === 'always' || (policy.listed === 'if_asked' && request.listed === true),
    ratable: !solo && unchanged && sameValues(clock.value, game.clock) && request.rated !== false,
    ...(request.coach && { coached: true }),
    openingLimitMs: clock.value?.daysPerMove ? clock.value.initialMs : policy.showUpMs,
  };
  return accept({ game, settings });
}

export function quickSettings(games: Games, game: string, preset: string | undefined): Decision<Choice> {
  return chooseSettings(games, { game, preset }, 'quick');
}
