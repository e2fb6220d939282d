import type { Clock } from '../../../../shared/games/meta.ts';
import type {
  TournamentRequest,
  Admits,
  Format,
  TournamentView,
} from '../../../../shared/protocol/tournaments.ts';
import { HOUR_MS } from '../../../../shared/time.ts';
import { RACE } from '../../../../shared/tournament/formats.ts';
import { findGame, GAMES, HEADLINE_GAME } from '../../../games/registry.ts';
import { currentLanguage } from '../../../kit/i18n/text.ts';
import { kindOf, type Kind } from '../race/kind.ts';

/** What the form holds. */
export interface Draft {
  kind: Kind;
  name: string;
  format: Format;
  game: string;
  /** `null` is the game's default. */
  preset: string | null;
  /** `null` is the preset's own. */
  options: object | null;
  clock: Clock | null;
  rounds: number | null;
  minutes: number;
  roster: string;
  /** How many are expected, for the estimate alone. */
  expected: number;
  listed: boolean;
  rated: boolean;
  announce: boolean;
  admits: Admits;
  pauseMs: number | null;
  showUpMs: number;
  /** As a `datetime-local` field has it: in the organiser's time zone, or empty. */
  startsAt: string;
  /** A race's own secrets, as they were typed. */
  secrets: string;
  /** When homework is due, written as `startsAt` is. */
  dueAt: string;
  /** How long one secret stays open. */
  openHours: number;
  /** The id of the class or club whose event it is. */
  group?: string;
  isWeekly: boolean;
}

export const withGame = (game: string): Pick<Draft, 'game' | 'preset' | 'options' | 'clock'> => ({
  game,
  preset: null,
  options: null,
  clock: findGame(game)?.lessonClock ?? null,
});

const CLASS_DRAFT: Draft = {
  kind: 'tournament',
  name: '',
  format: 'swiss',
  ...withGame(HEADLINE_GAME.id),
  rounds: 4,
  minutes: 20,
  roster: '',
  expected: 30,
  listed: false,
  rated: false,
  announce: false,
  admits: 'people',
  pauseMs: 15_000,
  showUpMs: 60_000,
  startsAt: '',
  secrets: '',
  dueAt: '',
  openHours: 24,
  isWeekly: false,
};

export const RACE_GAMES = GAMES.filter(({ hasRace }) => hasRace);

/** The last minute of the day, so many days from now, as a `datetime-local` field has it. */
export function endOfDayIn(days: number): string {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days));
  return `${day.toISOString().slice(0, 10)}T23:59`;
}

export function draftFor(kind: Kind): Draft {
  if (kind === 'tournament') return CLASS_DRAFT;
  const { rounds, minutes } = RACE;
  const game = RACE_GAMES[0]?.id ?? HEADLINE_GAME.id;
  return { ...CLASS_DRAFT, kind, format: 'race', game, clock: null, rounds, minutes, dueAt: endOfDayIn(7) };
}

/** Another tournament like this one. Its start time is past, and only an admin may rate it, so neither is copied. */
export function draftLike(tournament: TournamentView, roster: readonly string[]): Draft {
  const { name, format, game, preset, options, clock, listed, admits, pauseMs, showUpMs } = tournament;
  const usual = draftFor(kindOf(tournament));
  return {
    ...usual,
    ...{ name, format, game, preset, clock, listed, admits, showUpMs },
    options: preset === null && typeof options === 'object' ? options : null,
    rounds: format === 'race' ? tournament.rounds : tournament.chosenRounds,
    minutes: tournament.minutes ?? usual.minutes,
    pauseMs: format === 'arena' || tournament.closesAt ? usual.pauseMs : pauseMs,
    group: tournament.group,
    expected: Math.max(2, tournament.entered),
    roster: roster
      .map((each) => (/["\t,，、;；|]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each))
      .join('\n'),
  };
}

function closingOf({ kind, dueAt, openHours }: Draft): string | undefined {
  if (kind === 'secret') return new Date(Date.now() + openHours * HOUR_MS).toISOString();
  return kind === 'homework' ? new Date(dueAt).toISOString() : undefined;
}

/** Only the fields that the format takes. A class list keeps a tournament off the home page. */
export function requestOf(
  draft: Draft,
  roster: string[] | undefined,
  secrets: string[] = [],
): TournamentRequest {
  const { kind, name, format, game, admits, rated, showUpMs } = draft;
  const closesAt = closingOf(draft);
  const isLive = closesAt === undefined;
  const hasRounds = format === 'swiss' || (format === 'race' && secrets.length === 0);
  return {
    ...{ name, format, game, admits, roster, closesAt },
    ...(kind === 'tournament' && { rated, showUpMs }),
    group: draft.group,
    ...(draft.isWeekly &&
      isLive && { repeat: 'weekly', timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }),
    preset: draft.preset ?? undefined,
    options: draft.options ?? undefined,
    clock: draft.clock ?? undefined,
    rounds: (hasRounds ? draft.rounds : null) ?? undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
    minutes: format === 'arena' || kind === 'race' ? draft.minutes : undefined,
    pauseMs: format !== 'arena' && isLive ? draft.pauseMs : undefined,
    listed: draft.listed && roster === undefined,
    ...(draft.announce && roster === undefined && { announce: true, language: currentLanguage() }),
    startsAt: draft.startsAt !== '' && isLive ? new Date(draft.startsAt).toISOString() : undefined,
  };
}
