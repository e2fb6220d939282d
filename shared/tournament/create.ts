import { z } from 'zod';
import type { Games } from '../games/game.ts';
import { ORIGIN_POLICIES } from '../match/origins.ts';
import { chooseSettings, type Choice } from '../match/settings.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { parseName } from '../protocol/names.ts';
import type { TournamentRequest } from '../protocol/tournaments.ts';
import { DAY_MS } from '../time.ts';
import { Edit } from './edit.ts';
import { enrol } from './entries.ts';
import { DEFAULT_MINUTES, DEFAULT_PAUSE_MS, MAX_ENTRANTS } from './formats.ts';
import { Ledger } from './ledger.ts';
import { raceSettings } from './race-settings.ts';
import type { Header, When } from './tournament.ts';

const NAME_CHARACTERS = 80;
const FURTHEST_START_MS = 366 * DAY_MS;

const optionsSchema = z.record(z.string(), z.unknown());

/** A new tournament, with its roster among the edit's changes. */
export function createTournament(
  games: Games,
  request: TournamentRequest,
  organiser: string,
  when: When,
  newId: () => string,
): Decision<Edit> {
  const { format, game, preset, options, clock, roster } = request;
  const name = parseName(request.name, NAME_CHARACTERS);
  if (!name.ok) return name;
  const opponent = format === 'race' ? 'none' : undefined;
  const choice = chooseSettings(games, { game, preset, options, clock, opponent }, 'tournament');
  if (!choice.ok) return choice;
  const race = raceSettings(choice.value, request, when, newId);
  if (!race.ok) return race;
  const { settings } = choice.value;
  // eslint-disable-next-line no-restricted-globals -- parsing a date reads no clock.
  const startDate = request.startsAt === undefined ? null : Date.parse(request.startsAt);
  if (startDate !== null && startDate > when.date + FURTHEST_START_MS)
    return refuse('bad_request', 'startsAt may be a year ahead at most.');
  if (request.repeat && request.group === undefined)
    return refuse('bad_request', 'Only the event of a class or a club can repeat. Give its group.');
  if (roster && roster.length > MAX_ENTRANTS[format])
    return refuse('bad_request', `This format holds ${MAX_ENTRANTS[format]} entrants at most.`);

  const chosenRounds = format === 'swiss' ? (request.rounds ?? null) : null;
  const header: Header = {
    id: newId(),
    code: newId(),
    organiser,
    name: name.value,
    format,
    game,
    preset: settings.preset,
    options: optionsSchema.parse(settings.options),
    clock: settings.clock,
    chosenRounds,
    minutes: format === 'arena' ? (request.minutes ?? DEFAULT_MINUTES) : null,
    hasRoster: false,
    listed: request.listed ?? false,
    rated: request.rated === true && settings.preset !== null,
    admits: request.admits ?? 'people',
    pauseMs: request.pauseMs === undefined ? DEFAULT_PAUSE_MS : request.pauseMs,
    showUpMs: request.showUpMs ?? ORIGIN_POLICIES.tournament.showUpMs,
    startDate,
    createdDate: when.date,
    ...(request.group !== undefined && { group: request.group }),
    ...(request.repeat && { timeZone: request.timeZone }),
    fideRules: 2026,
    revision: 1,
    sequence: 0,
    total: 0,
    entered: 0,
    status: 'open',
    rounds: format === 'arena' ? 1 : chosenRounds,
    field: [],
    boardCounts: [],
    roundEndedAt: null,
    bellAt: null,
    changedAt: when.now,
    ended: null,
    swaps: [],
    isAborting: false,
    ...race.value,
  };
  const edit = new Edit(new Ledger(header), when, newId);
  const enrolled = roster && enrol(edit, roster, 'refuse');
  return enrolled?.ok === false ? enrolled : accept(edit);
}

/** Refused only if this duelhall lacks the game, or no longer takes the options. */
export function matchSettingsOf(games: Games, header: Header): Decision<Choice> {
  const { game, preset, options, clock, listed, race } = header;
  const choice = chooseSettings(
    games,
    // A race's match is on no list, since it is hidden while its round runs.
    { game, preset: preset ?? undefined, options, ...(race ? { opponent: 'none' } : { clock, listed }) },
    'tournament',
  );
  if (!choice.ok) return choice;
  const settings = {
    ...choice.value.settings,
    preset,
    ratable: header.rated,
    openingLimitMs: header.showUpMs,
  };
  return accept({ ...choice.value, settings });
}
