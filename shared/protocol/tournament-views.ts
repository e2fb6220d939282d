import type { Clock } from '../games/game.ts';
import type { Pair, Seat } from '../seat.ts';

export const FORMATS = ['swiss', 'round_robin', 'knockout', 'arena'] as const;
export type Format = (typeof FORMATS)[number];

export const ADMITS = ['people', 'bots', 'both'] as const;
export type Admits = (typeof ADMITS)[number];

export const ENTRANT_STATUSES = ['active', 'paused', 'removed', 'unclaimed'] as const;
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];

export const CSV_LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type CsvLanguage = (typeof CSV_LANGUAGES)[number];

export type TournamentStatus = 'open' | 'running' | 'over';
export type ResultKind = 'played' | 'forfeit' | 'decided' | 'bye';
export type Tiebreak = 'buchholz' | 'sonnebornBerger' | 'wins' | 'played';

export interface StandingsRow {
  entrant: string;
  /** Empty if the entrant chose it and has since been banned or deleted. */
  name: string;
  rank: number;
  points: number;
  /** Those of the format, in the order in which they count. */
  tiebreaks: Partial<Record<Tiebreak, number>>;
  status: EntrantStatus;
}

/** What the lists show of a tournament. */
export interface TournamentSummary {
  id: string;
  name: string;
  format: Format;
  game: string;
  preset: string | null;
  status: TournamentStatus;
  /** 0 before the start. */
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
  /** Their board in this round; in an arena, their latest. */
  board: BoardView | null;
  /** Why they are paused, if they are. */
  pausedBy: 'forfeit' | 'leaving' | 'organiser' | null;
  /** They will not be paired again: they are knocked out, or were not there when a closed field started. */
  out: boolean;
}

export interface TournamentView extends TournamentSummary {
  options: unknown;
  clock: Clock | null;
  /** Rises with every change but that of `offline`. */
  version: number;
  /** The first 50 rows. */
  standings: StandingsRow[];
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

  /** While it is open: the names of the last 20 to enter, newest first. */
  newcomers: string[];
  /** The entrants who would be paired now. */
  active: number;
  /** This round's boards, and those of them without a result. */
  boards: number;
  playing: number;
  /** Until a timed start or the next round. It stays 0 while under two entrants are active. */
  nextInMs: number | null;
  /** Until an arena's bell. */
  endsInMs: number | null;
  /** Whether the results of `round` may still be set. */
  canCorrect: boolean;

  /** Whether the viewer has the organiser's powers, as the site's admins do too. */
  organiser: boolean;
  /** Only for the player who made it. */
  code?: string;
  /** Only with `organiser`: the active and paused entrants who have no connection. */
  offline?: string[];
  /** Only with `organiser`: the first 50 boards without a result. */
  unfinished?: BoardView[];
}

export interface BoardView {
  board: number;
  /** The first sits in seat 0 of `match`, and opens. A bye has no second. */
  entrants: readonly [string, string | null];
  names: readonly [string, string | null];
  /** `null` for a bye, for a forfeit without a match, and for a moment before the players are seated. */
  match: string | null;
  points: Pair<number> | null;
  kind: ResultKind | null;
  /** The tournament was finished before this board was. */
  aborted?: true;
  /** Knock-out: every match of the board, oldest first. */
  matches?: string[];
  /** Knock-out: its place in the round, from 0. The winners of 2n and 2n + 1 meet at n. A place that nobody reached has no board. */
  slot?: number;
  /** Knock-out: from 1. */
  seeds?: readonly [number, number | null];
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
  opponent: { entrant: string; name: string; rank: number } | null;
  opens: boolean;
  match: string | null;
  points: number | null;
  kind: ResultKind | null;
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
  entrants: ReportRow[];
  /** The five most instructive. */
  mistakes: ReportMistake<Detail>[];
}

/** On a match's view. The names of its seats are entrant names, which must not be shown elsewhere. */
export interface MatchPlace {
  id: string;
  name: string;
  round: number;
  board: number;
}
