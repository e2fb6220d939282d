import { BOT_ROUTES } from './bots.ts';
import { DAILY_ROUTES } from './daily.ts';
import { GROUP_ROUTES } from './groups.ts';
import { MATCH_ROUTES } from './matches.ts';
import { MATCHMAKING_ROUTES } from './matchmaking.ts';
import { RANKING_ROUTES } from './rankings.ts';
import type { RouteRow } from './rows.ts';
import { SITE_ROUTES } from './site.ts';
import { SOCIAL_ROUTES } from './social.ts';
import { TOURNAMENT_ROUTES } from './tournaments.ts';

/** Routes are tried in this order, so a fixed part comes before a parameter that would take it. */
const ROWS = {
  ...MATCH_ROUTES,
  ...MATCHMAKING_ROUTES,
  ...SOCIAL_ROUTES,
  ...RANKING_ROUTES,
  ...DAILY_ROUTES,
  ...TOURNAMENT_ROUTES,
  ...GROUP_ROUTES,
  ...BOT_ROUTES,
  ...SITE_ROUTES,
};

type Rows = typeof ROWS;

export type RoutePath = keyof Rows;
export type RouteAnswer<Path extends RoutePath> = NonNullable<Rows[Path]['answer']>;
export type RouteQuery<Path extends RoutePath> = ReturnType<Rows[Path]['query']>['_output'];

/** The table of the routes under `/api/`. A new route is a row in its feature's part, and a handler in that feature. */
export const ROUTES: { [Path in RoutePath]: RouteRow<RouteAnswer<Path>, RouteQuery<Path>> } = ROWS;
