import type { ZodType } from 'zod';
import type { Clock } from '../games/meta.ts';
import type { Pair, Seat } from '../seat.ts';
import { HOUR_MS } from '../time.ts';
import type { WithMatch } from './matches.ts';
import type { Ranking } from './rankings.ts';
import {
  download,
  emptySchema,
  idSchema,
  list,
  queued,
  request,
  route,
  type Download,
  type PageQuery,
  routeWith,
  type WatchRequest,
  watchSchema,
  type WithId,
} from './rows.ts';
import type { Shapes } from './shapes.ts';

export const FORMATS = ['swiss', 'round_robin', 'knockout', 'arena', 'race'] as const;

export type Format = (typeof FORMATS)[number];

export const ADMITS = ['people', 'bots', 'both'] as const;

export type Admits = (typeof ADMITS)[number];

export const ENTRANT_STATUSES = ['active', 'paused', 'removed', 'unclaimed'] as const;

export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

export const ANNOUNCED_EVENTS = ['tournament.created', 'tournament.started', 'tournament.finished'] as const;

export type AnnouncedEvent = (typeof ANNOUNCED_EVENTS)[number];

export type TournamentStatus = 'open' | 'running' | 'over';

export type ResultKind = 'played' | 'forfeit' | 'decided' | 'bye';

export type Tiebreak = 'buchholz' | 'sonnebornBerger' | 'wins' | 'played' | 'ms';

export interface StandingsRow {
  entrant: string;
  /** Empty if the entrant chose it and has since been banned or deleted. */
  name: string;
  /** `null` for the removed and the unclaimed, who come last. */
  rank: number | null;
  points: number;
  /** Those of the format, in the order in which they count. */
  tiebreaks: Partial<Record<Tiebreak, number>>;
  status: EntrantStatus;
  /** Race: the rounds that they have played to the end, the secrets that they solved, and their tries on those. */
  race?: { finished: number; solved: number; tries: number };
}

/** How close one solver of a live race is. `a` and `b` are the score of their best guess so far. */
export interface RaceProgress {
  entrant: string;
  name: string;
  tries: number;
  a: number;
  b: number;
  solved: boolean;
}

/** One entrant's finished match in a race. `ms` is the time that it took. */
export interface Run {
  solved: boolean;
  tries: number;
  ms: number;
  /** The round, or a self-paced race, ended before they had finished. */
  timedOut?: true;
}

/** What the lists show of a tournament. */
export interface TournamentSummary {
  id: string;
  name: string;
  format: Format;
  game: string;
  preset: string | null;
  status: TournamentStatus;
  /** 0 before the start. In a self-paced race, the furthest that anyone has begun. */
  round: number;
  /** `null` until the start, unless the organiser chose it. An arena has 1. */
  rounds: number | null;
  /** The rows of the standings. */
  total: number;
  /** Those of `total` who are neither unclaimed nor removed. */
  entered: number;
  listed: boolean;
  /** ISO 8601. */
  startsAt: string | null;
  /** ISO 8601. Only a self-paced race has it. */
  closesAt?: string;
  /** The id of the class or club whose event it is. */
  group?: string;
  /** Only a weekly event has these. */
  repeat?: 'weekly';
  timeZone?: string;
}

export interface OwnTournament extends TournamentSummary {
  /** Whether the player made it. */
  organiser: boolean;
  /** The player's status in it, or `null` if they have not entered. */
  entry: EntrantStatus | null;
  /** Their match in play there. */
  match: string | null;
}

/** Where the viewer stands, besides their row. */
export interface Entry {
  /** Their match in play. */
  match: string | null;
  /** Their board in this round; in an arena or a self-paced race, their latest. */
  board: PairingView | null;
  /** Why they are paused, if they are. */
  pausedBy: 'forfeit' | 'leaving' | 'organiser' | null;
  /** They will not be paired again: they are knocked out, or were not there when a closed field started. */
  out: boolean;
}

/** A place that the organiser should look at. */
export interface Attention {
  entrant: string;
  name: string;
  /** Its board is in play and it has no connection; nobody has taken it since it was freed; or a forfeit paused it. */
  problem: 'offline' | 'freed' | 'forfeited';
}

export interface TournamentView extends TournamentSummary {
  options: unknown;
  clock: Clock | null;
  /** Rises with every change but those of who is connected. */
  version: number;
  /** The first 50 rows. */
  standings: StandingsRow[];
  /** Whether it is over, and those of rank 1 have won it. Not if nobody scored, or nobody won a knock-out's final. */
  hasWinner: boolean;
  you: StandingsRow | null;
  entry: Entry | null;

  rated: boolean;
  admits: Admits;
  hasRoster: boolean;
  /** The `rounds` that it was created with, for making another like it. */
  chosenRounds: number | null;
  minutes: number | null;
  pauseMs: number | null;
  showUpMs: number;
  /** The year of the rules by which a Swiss counts unplayed rounds. */
  fideRules: 2023 | 2026;

  /** While it is open: the names of the last 20 to enter, newest first. */
  newcomers: string[];
  /** The entrants who would be paired now. */
  active: number;
  /** This round's boards, and those of them without a result. */
  boards: number;
  playing: number;
  /** Until a timed start or the next round. It stays 0 while under two entrants are active. */
  nextInMs: number | null;
  /** Until an arena's bell, the end of a live race's round, or the close of a self-paced race. */
  endsInMs: number | null;
  /** While it waits for its organiser, or for entrants: until it ends for being left alone. Any change starts this again. */
  lapsesInMs: number | null;
  /** Whether the results of `round` may still be set. */
  canCorrect: boolean;

  /** Race: whether the organiser set the secrets, and so cannot enter. */
  hasOwnSecrets?: boolean;
  /** Race: the secret of each round that has ended, from the first. A self-paced race has none until it is over. */
  secrets?: string[];
  /** Live race, once it has started: the leading 50 of the latest round, best first. */
  progress?: RaceProgress[];

  /** Whether the viewer has the organiser's powers, as the site's admins do too. */
  organiser: boolean;
  /** Only for the player who made it. */
  code?: string;
  /** Only with `organiser`: the active and paused entrants who have no connection. */
  offline?: string[];
  /** Only with `organiser`: the first 50 boards without a result. */
  unfinished?: PairingView[];
  /** Only with `organiser`: the first 50 places that need mending. */
  attention?: Attention[];
}

export interface PairingView {
  board: number;
  /** The first sits in seat 0 of `match`, and opens. A bye has no second, and nor has a race. */
  entrants: readonly [string, string | null];
  names: readonly [string, string | null];
  /** `null` for a bye, for a forfeit without a match, and for a moment before the players are seated. */
  match: string | null;
  points: Pair<number> | null;
  kind: ResultKind | null;
  /** It waits for a freed place to be taken, or for its winner by forfeit to connect. */
  waiting?: true;
  /** The tournament was finished before this board was, or before any match of its round. */
  aborted?: true;
  /** Knock-out: every match of the board, oldest first. */
  matches?: string[];
  /** Knock-out: its place in the round, from 0. The winners of 2n and 2n + 1 meet at n. A place that nobody reached has no board. */
  slot?: number;
  /** Knock-out: from 1. */
  seeds?: readonly [number, number | null];
  /** Race: how its match went, once it has ended. */
  run?: Run;
}

export interface RosterPlace {
  entrant: string;
  name: string;
  taken: boolean;
}

/** One board, from one entrant's side. */
export interface CrossTableCell {
  round: number;
  board: number;
  opponent: { entrant: string; name: string; rank: number | null } | null;
  opens: boolean;
  match: string | null;
  points: number | null;
  kind: ResultKind | null;
  /** Race: how the match went, once it has ended. */
  run?: Run;
}

export interface CrossTableRow extends StandingsRow {
  /** A round that the entrant missed has no cell. In an arena, the last 50. */
  results: CrossTableCell[];
}

export interface ReportRow {
  entrant: string;
  name: string;
  /** Finished matches in which they guessed. */
  matches: number;
  solved: number;
  /** Over the matches that they solved. */
  meanTries: number | null;
  guesses: number;
  /** Guesses that an earlier clue had ruled out. */
  contradictions: number;
}

export interface ReportMistake<Detail = unknown> {
  entrant: string;
  name: string;
  match: string;
  round: number;
  seat: Seat;
  /** Which of that seat's guesses it was, from 0. */
  index: number;
  /** The step of the replay that shows it. */
  step: number;
  /** The game's own account of the mistake. */
  detail: Detail;
}

export interface ClassReport<Detail = unknown> {
  /** A page of them, in the order of the standings. */
  entrants: ReportRow[];
  /** The five most instructive. */
  mistakes: ReportMistake<Detail>[];
}

export interface TournamentRequest {
  name: string;
  format: Format;
  game: string;
  preset?: string;
  options?: object;
  clock?: Clock;
  rounds?: number;
  minutes?: number;
  roster?: string[];
  listed?: boolean;
  rated?: boolean;
  announce?: boolean;
  /** Of its announcements. */
  language?: string;
  admits?: Admits;
  pauseMs?: number | null;
  showUpMs?: number;
  startsAt?: string;
  /** Race: the organiser's own, one a round. */
  secrets?: string[];
  /** Race: it is self-paced, and ends then. */
  closesAt?: string;
  /** Makes it an event of this class or club. */
  group?: string;
  /** With `group`, `startsAt` and an IANA `timeZone`. */
  repeat?: 'weekly';
  timeZone?: string;
  actionId?: string;
}

/** An entrant who resumes needs only `id`. */
export interface EntryRequest {
  code?: string;
  id?: string;
  name?: string;
  entrant?: string;
}

export interface DecideRequest extends WithId {
  round: number;
  board: number;
  winner: string | null;
}

export interface SwapRequest extends WithId {
  entrant: string;
  other: string;
  actionId?: string;
}

export interface WithTournament {
  tournament: TournamentView;
}

type WithEntrant = WithId & { entrant: string };

const entrantSchema = ({ z, code }: Shapes): ZodType<WithEntrant> =>
  z.object({ id: code, entrant: z.string() });

const roundSchema = ({ z, code }: Shapes): ZodType<WithId & { round: number }> =>
  z.object({ id: code, round: z.int().min(1) });

const dateSchema = (z: Shapes['z']): ZodType<string> =>
  z.iso.datetime({ offset: true }).or(z.iso.datetime({ offset: true, precision: -1 }));

const csv = download(
  routeWith<Download, { lang: string }>('report', ({ z }) => z.object({ lang: z.string().default('en') })),
);

export const TOURNAMENT_REQUESTS = {
  'tournament:create': request<TournamentRequest, WithTournament>({
    who: 'non_pupil',
    budget: 'tournaments',
    isMetered: true,
    schema: ({ z, code, actionId }) =>
      z.object({
        name: z.string(),
        format: z.enum(FORMATS),
        game: z.string(),
        preset: z.string().optional(),
        options: z.record(z.string(), z.unknown()).optional(),
        clock: z
          .object(
            {
              initialMs: z
                .int('a tournament needs a clock with initialMs and incrementMs')
                .min(5000)
                .max(3 * HOUR_MS),
              incrementMs: z.int().min(0).max(60_000),
              daysPerMove: z.never('a tournament has no slow play').optional(),
            },
            'a tournament needs a clock, so that no round hangs',
          )
          .optional(),
        rounds: z.int().min(1).max(20).optional(),
        minutes: z.int().min(1).max(180).optional(),
        roster: z.array(z.string()).optional(),
        listed: z.boolean().optional(),
        rated: z.boolean().optional(),
        announce: z.boolean().optional(),
        language: z.string().optional(),
        admits: z.enum(ADMITS).optional(),
        pauseMs: z.int().min(0).max(HOUR_MS).nullish(),
        showUpMs: z.int().min(2000).max(600_000).optional(),
        startsAt: dateSchema(z).optional(),
        secrets: z
          .array(z.string('a secret is sent as a string, since a number would lose its leading zero'))
          .min(1)
          .max(20)
          .optional(),
        closesAt: dateSchema(z).optional(),
        group: code.optional(),
        repeat: z.literal('weekly').optional(),
        timeZone: z.string().max(64).optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'tournament:join': request<EntryRequest, WithTournament>({
    who: 'entry',
    budget: 'entries',
    isMetered: true,
    schema: ({ z, code }) =>
      z.object({
        code: code.optional(),
        id: code.optional(),
        name: z.string().optional(),
        entrant: z.string().optional(),
      }),
    subject: 'entry',
  }),
  'tournament:play': request<WithId, WithMatch>({
    who: 'tournament',
    budget: 'matches',
    isMetered: true,
    schema: idSchema,
  }),
  'tournament:leave': request<WithId, WithTournament>({
    who: 'tournament',
    budget: 'none',
    schema: idSchema,
    subject: 'entry',
  }),
  'tournament:watch': request<WatchRequest, WithTournament>({
    who: 'tournament',
    budget: 'none',
    schema: watchSchema,
    subject: 'tournament',
  }),
  'tournament:unwatch': request<WithId>({
    who: 'anyone',
    budget: 'none',
    schema: idSchema,
    subject: 'tournament',
  }),
  'tournament:mine': request<object, { tournaments: OwnTournament[] }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
  }),
  'tournament:start': request<WithId, WithTournament>({ who: 'organiser', budget: 'none', schema: idSchema }),
  'tournament:finish': request<WithId, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: idSchema,
  }),
  'tournament:enrol': request<WithId & { names: string[] }, WithTournament>({
    who: 'organiser',
    budget: 'places',
    isMetered: true,
    schema: ({ z, code }) => z.object({ id: code, names: z.array(z.string()) }),
  }),
  'tournament:next': request<WithId & { round: number }, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: roundSchema,
  }),
  'tournament:end-round': request<WithId & { round: number }, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: roundSchema,
  }),
  'tournament:decide': request<DecideRequest, WithTournament>({
    who: 'organiser',
    budget: 'matches',
    isMetered: true,
    schema: ({ z, code }) =>
      z.object({ id: code, round: z.int().min(1), board: z.int().min(1), winner: z.string().nullable() }),
  }),
  'tournament:rename': request<WithEntrant & { name: string }, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, entrant: z.string(), name: z.string() }),
  }),
  'tournament:swap': request<SwapRequest, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: ({ z, code, actionId }) =>
      z.object({ id: code, entrant: z.string(), other: z.string(), actionId: actionId.optional() }),
    needsActionId: true,
  }),
  'tournament:resume': request<WithEntrant, WithTournament>({
    who: 'organiser',
    budget: 'matches',
    isMetered: true,
    schema: entrantSchema,
  }),
  'tournament:remove': request<WithEntrant, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: entrantSchema,
  }),
  'tournament:release': request<WithEntrant, WithTournament>({
    who: 'organiser',
    budget: 'none',
    schema: entrantSchema,
  }),
  'tournament:delete': request<WithId>({ who: 'organiser', budget: 'none', schema: idSchema }),
};

export type TournamentRequestName = keyof typeof TOURNAMENT_REQUESTS;

export const TOURNAMENT_ROUTES = {
  tournaments: list(
    routeWith<{ tournaments: TournamentSummary[] }, PageQuery>('anyone', ({ page }) => page(20)),
  ),
  'tournaments/code/:code': queued(route<{ tournament: TournamentView; roster: RosterPlace[] }>('anyone')),
  'tournaments/:id': queued(route<{ tournament: TournamentView }>('tournament')),
  'tournaments/:id/standings': queued(
    routeWith<Ranking<StandingsRow>, PageQuery>('tournament', ({ page }) => page(50)),
  ),
  'tournaments/:id/crosstable': queued(
    routeWith<Ranking<CrossTableRow>, PageQuery>('tournament', ({ page }) => page(50)),
  ),
  'tournaments/:id/rounds/:round': queued(
    routeWith<{ total: number; boards: PairingView[] }, PageQuery>('tournament', ({ page }) =>
      page(1000, 1000),
    ),
  ),
  'tournaments/:id/report': queued(
    routeWith<ClassReport, PageQuery>('report', ({ page }) => page(2200, 2200)),
  ),
  'tournaments/:id/standings.csv': queued(csv),
  'tournaments/:id/matches.csv': queued(csv),
};
