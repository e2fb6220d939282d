import type { ZodType } from 'zod';
import { RECORD_SORTS, type RecordSort } from '../games/game.ts';
import type { GameAnalysis } from '../games/registry.ts';
import type { DailyReport } from './daily-views.ts';
import type { Practice } from './practice-views.ts';
import type { Opponent, Terms, Versus } from './hall-views.ts';
import type { Shapes } from './shapes.ts';
import type { Season, SeasonSummary, SiteSettings } from './site-views.ts';
import { CSV_LANGUAGES } from './tournament-views.ts';
import type {
  BoardView,
  ClassReport,
  CrossTableRow,
  CsvLanguage,
  RosterPlace,
  StandingsRow,
  TournamentSummary,
  TournamentView,
} from './tournament-views.ts';
import type {
  Board,
  GameInfo,
  LeaderboardEntry,
  MatchSummary,
  MatchView,
  PlayerPage,
  QueueCount,
  RecordEntry,
  Replay,
} from './views.ts';

interface RouteRow<Answer, Query> {
  query: (shapes: Shapes) => ZodType<Query>;
  /** Never set. It carries the type of the answer. */
  answer?: Answer;
  /** The answer is a `Download`, and is sent as a file. Refusals are JSON, as on any route. */
  isDownload?: true;
  /** A costly route waits its turn. A `shared` one, whose answer depends on its URL alone, may also be a second old. */
  cost?: 'queued' | 'shared';
}

/** A file for the browser to save. */
export interface Download {
  /** With its extension. Any text will do. */
  name: string;
  /** The media type, such as `text/csv`. Text is sent as UTF-8. */
  type: string;
  body: string;
}

function route<Answer>(): RouteRow<Answer, object> {
  return { query: ({ z }) => z.object({}) };
}

function routeWith<Answer, Query>(query: RouteRow<Answer, Query>['query']): RouteRow<Answer, Query> {
  return { query };
}

/** Makes a row answer with a file: `download(route())`, or `download(routeWith(...))`. */
function download<Query>(row: RouteRow<Download, Query>): RouteRow<Download, Query> {
  return { ...row, isDownload: true };
}

function list<Answer, Query>(row: RouteRow<Answer, Query>): RouteRow<Answer, Query> {
  return { ...row, cost: 'shared' };
}

/** For a costly answer that pages ask for when they hear of a change, and that must therefore be fresh. */
function queued<Answer, Query>(row: RouteRow<Answer, Query>): RouteRow<Answer, Query> {
  return { ...row, cost: 'queued' };
}

export interface SiteAddresses {
  /** Where links for other people start. */
  url: string;
  /** The host has set `url`. Otherwise it is the server's guess, which a proxy may have misled. */
  isFixed: boolean;
  /** The same on this machine's other networks, if `url` had to be chosen among them. */
  others: string[];
}

interface PageQuery {
  offset: number;
  limit: number;
}

/** With `player`, the board adds that player's own row. */
type BoardQuery = PageQuery & { player?: string };

const matchList = list(routeWith<{ matches: MatchSummary[] }, PageQuery>(({ page }) => page(20)));

const csv = download(
  routeWith<Download, { lang: CsvLanguage }>(({ z }) =>
    z.object({ lang: z.enum(CSV_LANGUAGES).default('en') }),
  ),
);

/** A fixed part comes before a parameter that would take it. */
const ROWS = {
  games: route<{ games: GameInfo[] }>(),
  site: route<SiteAddresses & SiteSettings>(),
  queue: route<{ queues: QueueCount[] }>(),
  'invites/:invite': route<{ match: MatchView }>(),

  'matches/live': matchList,
  'matches/recent': matchList,
  'matches/:id': route<{ match: MatchView }>(),
  'matches/:id/terms': routeWith<{ terms: Terms }, { player?: string }>(({ z }) =>
    z.object({ player: z.string().max(64).optional() }),
  ),
  'matches/:id/replay': list(route<Replay>()),
  'matches/:id/record.psq': queued(download(route())),
  'matches/:id/record.sgf': queued(download(route())),
  'matches/:id/analysis': route<GameAnalysis>(),

  'leaderboards/:game': list(
    routeWith<Board<LeaderboardEntry>, BoardQuery & { bots: boolean }>(({ z, page }) =>
      page(50).extend({ player: z.string().optional(), bots: z.stringbool().default(false) }),
    ),
  ),
  'records/:game/:preset': list(
    routeWith<Board<RecordEntry>, BoardQuery & { sort: RecordSort; period: 'all' | 'today' }>(({ z, page }) =>
      page(10).extend({
        player: z.string().optional(),
        sort: z.enum(RECORD_SORTS).default('points'),
        period: z.enum(['all', 'today']).default('all'),
      }),
    ),
  ),
  daily: list(
    routeWith<DailyReport, BoardQuery & { day?: string }>(({ z, page }) =>
      page(50).extend({
        player: z.string().optional(),
        day: z.iso.date('must be a day such as 2026-12-25').optional(),
      }),
    ),
  ),
  'players/:id/practice': route<{ games: Record<string, Practice> }>(),
  'seasons/:game': queued(routeWith<{ seasons: SeasonSummary[] }, PageQuery>(({ page }) => page(100))),
  'seasons/:game/:id': queued(route<{ season: Season }>()),
  'players/:id': route<PlayerPage>(),
  'players/:id/matches': matchList,
  'players/:id/opponents': list(routeWith<{ opponents: Opponent[] }, PageQuery>(({ page }) => page(10))),
  'players/:id/versus/:other': route<Versus>(),

  tournaments: list(routeWith<{ tournaments: TournamentSummary[] }, PageQuery>(({ page }) => page(20))),
  'tournaments/code/:code': queued(route<{ tournament: TournamentView; roster: RosterPlace[] }>()),
  'tournaments/:id': queued(route<{ tournament: TournamentView }>()),
  'tournaments/:id/standings': queued(routeWith<Board<StandingsRow>, PageQuery>(({ page }) => page(50))),
  'tournaments/:id/crosstable': queued(routeWith<Board<CrossTableRow>, PageQuery>(({ page }) => page(50))),
  'tournaments/:id/rounds/:round': queued(
    routeWith<{ total: number; boards: BoardView[] }, PageQuery>(({ page }) => page(1000, 1000)),
  ),
  'tournaments/:id/report': queued(route<ClassReport>()),
  'tournaments/:id/standings.csv': queued(csv),
  'tournaments/:id/matches.csv': queued(csv),
};

type Rows = typeof ROWS;

export type RoutePath = keyof Rows;
export type RouteAnswer<Path extends RoutePath> = NonNullable<Rows[Path]['answer']>;
export type RouteQuery<Path extends RoutePath> = ReturnType<Rows[Path]['query']>['_output'];

/** The table of the routes under `/api/`. A new route is a row here, and a handler in its feature's `routes.ts`. */
export const ROUTES: { [Path in RoutePath]: RouteRow<RouteAnswer<Path>, RouteQuery<Path>> } = ROWS;
