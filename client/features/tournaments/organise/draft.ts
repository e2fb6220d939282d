import type { Clock } from '../../../../shared/games/meta.ts';
import type {
  TournamentRequest,
  Admits,
  Format,
  TournamentView,
} from '../../../../shared/protocol/tournaments.ts';
import { findGame, HEADLINE_GAME } from '../../../games/registry.ts';

/** What the form holds. */
export interface Draft {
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
  admits: Admits;
  pauseMs: number | null;
  showUpMs: number;
  /** As a `datetime-local` field has it: in the organiser's time zone, or empty. */
  startsAt: string;
}

export const withGame = (game: string): Pick<Draft, 'game' | 'preset' | 'options' | 'clock'> => ({
  game,
  preset: null,
  options: null,
  clock: findGame(game)?.lessonClock ?? null,
});

export const CLASS_DRAFT: Draft = {
  name: '',
  format: 'swiss',
  ...withGame(HEADLINE_GAME.id),
  rounds: 4,
  minutes: 20,
  roster: '',
  expected: 30,
  listed: false,
  rated: false,
  admits: 'people',
  pauseMs: 15_000,
  showUpMs: 60_000,
  startsAt: '',
};

/** Another tournament like this one. Its start time is past, and only an admin may rate it, so neither is copied. */
export function draftLike(tournament: TournamentView, roster: readonly string[]): Draft {
  const { name, format, game, preset, options, clock, listed, admits, pauseMs, showUpMs } = tournament;
  return {
    ...CLASS_DRAFT,
    ...{ name, format, game, preset, clock, listed, admits, showUpMs },
    options: preset === null && typeof options === 'object' ? options : null,
    rounds: tournament.chosenRounds,
    minutes: tournament.minutes ?? CLASS_DRAFT.minutes,
    pauseMs: format === 'arena' ? CLASS_DRAFT.pauseMs : pauseMs,
    expected: Math.max(2, tournament.entered),
    roster: roster
      .map((each) => (/["\t,，、;；|]/.test(each) ? `"${each.replaceAll('"', '""')}"` : each))
      .join('\n'),
  };
}

/** Only the fields that the format takes. A class list keeps a tournament off the home page. */
export function requestOf(draft: Draft, roster: string[] | undefined): TournamentRequest {
  const { name, format, game, admits, rated, showUpMs } = draft;
  return {
    ...{ name, format, game, admits, rated, showUpMs, roster },
    preset: draft.preset ?? undefined,
    options: draft.options ?? undefined,
    clock: draft.clock ?? undefined,
    rounds: (format === 'swiss' ? draft.rounds : null) ?? undefined,
    minutes: format === 'arena' ? draft.minutes : undefined,
    pauseMs: format === 'arena' ? undefined : draft.pauseMs,
    listed: draft.listed && roster === undefined,
    startsAt: draft.startsAt === '' ? undefined : new Date(draft.startsAt).toISOString(),
  };
}
