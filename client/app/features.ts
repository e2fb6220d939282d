import type { PagePath } from '../../shared/protocol/pages.ts';
import { admin } from '../features/admin/feature.ts';
import { bots } from '../features/bots/feature.ts';
import { daily } from '../features/daily/feature.ts';
import { groups } from '../features/groups/feature.ts';
import { lobby } from '../features/lobby/feature.ts';
import { matches } from '../features/matches/feature.ts';
import { matchmaking } from '../features/matchmaking/feature.ts';
import { members } from '../features/members/feature.ts';
import { players } from '../features/players/feature.ts';
import { rankings } from '../features/rankings/feature.ts';
import { site } from '../features/site/feature.ts';
import { tournaments } from '../features/tournaments/feature.ts';
import type { Feature } from '../kit/feature.ts';

/** `daily` comes before `rankings`, which owns every other solo match. */
const LISTED = [
  matches,
  matchmaking,
  lobby,
  players,
  tournaments,
  groups,
  daily,
  rankings,
  bots,
  admin,
  members,
  site,
] as const;

type PathsOf<Each> =
  | (Each extends { pages: infer Pages } ? keyof Pages : never)
  | (Each extends { gamePages: infer Pages } ? keyof Pages : never);
type Undeclared = Exclude<PagePath, '' | PathsOf<(typeof LISTED)[number]>>;

/** The type check fails here, and names the page, if no feature declares one of the table's. */
export const FEATURES: [Undeclared] extends [never] ? readonly Feature[] : Undeclared = LISTED;
