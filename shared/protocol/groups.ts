import { HOUR_MS } from '../time.ts';
import {
  download,
  emptySchema,
  idSchema,
  queued,
  request,
  route,
  routeWith,
  type Download,
  type PageQuery,
  type WithId,
} from './rows.ts';
import type { EntrantStatus, Format, TournamentSummary } from './tournaments.ts';

export const GROUP_KINDS = ['class', 'club'] as const;

export type GroupKind = (typeof GROUP_KINDS)[number];

export const MAX_MEMBERS = 500;
export const PIN_DIGITS = 4;
/** So many wrong PINs in a day lock a pupil. */
export const PIN_TRIES = 10;
/** A pupil who does nothing for this long is signed out. */
export const PUPIL_IDLE_MS = 2 * HOUR_MS;

/** In a pupil's own welcome. Their `player` there has their name in the class. */
export interface PupilMark {
  group: string;
  member: string;
}

export interface GroupName {
  id: string;
  name: string;
  kind: GroupKind;
}

/** What `group:mine` shows of a group. */
export interface GroupSummary extends GroupName {
  /** Whether the viewer is. An admin has the leader's powers all the same, but is shown no code or PIN. */
  leader: boolean;
  /** The viewer's `member` id. A club's leader has one only after joining it. */
  you: string | null;
}

export interface MemberView {
  /** Also their `entrant` id in each of the group's events. */
  member: string;
  name: string;
  /** Only a pupil's, and only for the leader. */
  pin?: string;
  /** Only for the leader: wrong PINs have locked this pupil. */
  locked?: true;
}

export interface TableRow {
  member: string;
  name: string;
  /** Those with equal points share one. */
  rank: number;
  points: number;
  /** Events. */
  played: number;
}

export interface PastSeason {
  /** From 1. */
  season: number;
  /** ISO 8601. */
  endedAt: string;
  /** Its first three rows, less those who have left. */
  podium: TableRow[];
}

export interface GroupView extends GroupSummary {
  /** In the order in which they were enrolled, or joined. */
  members: MemberView[];
  /** The running ones, then the coming ones with the soonest first, then the last ten to finish with the latest first. */
  events: TournamentSummary[];
  /** Those who have played this season. A pupil gets the first five rows and their own. */
  table: TableRow[];
  /** The number of this season, from 1. */
  season: number;
  /** The last 20, latest first. */
  seasons: PastSeason[];
  /** Rises whenever the progress has changed, so that a page knows when to read it again. */
  progressVersion: number;
  /** Only for the leader. */
  code?: string;
}

/** An unfinished event of a group that the player is a member of, as their inbox has it. */
export interface GroupEvent {
  group: GroupName;
  /** Its summary, less the numbers that change all the time. */
  tournament: Omit<TournamentSummary, 'round' | 'rounds' | 'total' | 'entered'>;
  /** Their status in it, or `null` if they have not entered. */
  entry: EntrantStatus | null;
}

/** What one member did in one event. */
export interface MemberResult {
  member: string;
  rank: number;
  /** The event's own. */
  points: number;
  /** What it gave them in the table. */
  tablePoints: number;
  /** These four are `null` in a game that has no class report. `tried` counts the secrets that they guessed at. */
  tried: number | null;
  solved: number | null;
  /** Over the secrets that they solved. */
  meanTries: number | null;
  /** Guesses that an earlier clue had ruled out. */
  contradictions: number | null;
}

export interface EventResults {
  /** The tournament, which may since have been removed for its age. */
  id: string;
  name: string;
  format: Format;
  game: string;
  preset: string | null;
  /** ISO 8601. */
  endedAt: string;
  season: number;
  /** How many members played. */
  players: number;
  /** Best first. A member who did not play has none. */
  results: MemberResult[];
}

/** The leader and the admins get every member, and a member only themselves. */
export interface Progress {
  members: MemberView[];
  /** All the finished events in which somebody played. */
  total: number;
  /** A page of them, latest first. */
  events: EventResults[];
}

/** What a code leads to. A club's `members` is empty. */
export interface GroupDoor {
  group: GroupName;
  members: MemberView[];
}

export interface GroupRequest {
  name: string;
  kind: GroupKind;
  roster?: string[];
  actionId?: string;
}

export interface WithGroup {
  group: GroupView;
}

type WithMember = WithId & { member?: string };

export const GROUP_REQUESTS = {
  'group:create': request<GroupRequest, WithGroup>({
    who: 'non_pupil',
    budget: 'groups',
    isMetered: true,
    schema: ({ z, actionId }) =>
      z.object({
        name: z.string(),
        kind: z.enum(GROUP_KINDS),
        roster: z.array(z.string()).optional(),
        actionId: actionId.optional(),
      }),
    retry: 'outage',
    needsActionId: true,
  }),
  'group:watch': request<WithId, WithGroup>({
    who: 'group',
    budget: 'none',
    schema: idSchema,
    subject: 'group',
  }),
  'group:unwatch': request<WithId>({ who: 'anyone', budget: 'none', schema: idSchema, subject: 'group' }),
  'group:mine': request<object, { groups: GroupSummary[] }>({
    who: 'anyone',
    budget: 'none',
    schema: emptySchema,
  }),
  'group:join': request<{ code: string }, WithGroup>({
    who: 'non_pupil',
    budget: 'entries',
    isMetered: true,
    schema: ({ z, code }) => z.object({ code }),
    retry: 'outage',
  }),
  'group:leave': request<WithId, WithGroup>({ who: 'group', budget: 'none', schema: idSchema }),
  'group:enrol': request<WithId & { names: string[] }, WithGroup>({
    who: 'leader',
    budget: 'pupils',
    isMetered: true,
    schema: ({ z, code }) => z.object({ id: code, names: z.array(z.string()) }),
  }),
  'group:rename': request<WithMember & { name: string }, WithGroup>({
    who: 'leader',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, member: z.string().max(64).optional(), name: z.string() }),
  }),
  'group:remove': request<WithId & { member: string }, WithGroup>({
    who: 'leader',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, member: z.string().max(64) }),
  }),
  'group:reset': request<WithMember & { actionId?: string }, WithGroup>({
    who: 'leader',
    budget: 'none',
    schema: ({ z, code, actionId }) =>
      z.object({ id: code, member: z.string().max(64).optional(), actionId: actionId.optional() }),
    needsActionId: true,
  }),
  'group:unlock': request<WithId, WithGroup>({ who: 'leader', budget: 'none', schema: idSchema }),
  /** `player` is a player's id, or in a club a `member` id. */
  'group:hand-over': request<WithId & { player: string }, WithGroup>({
    who: 'leader',
    budget: 'none',
    schema: ({ z, code }) => z.object({ id: code, player: z.string().max(64) }),
    retry: 'outage',
  }),
  'group:season': request<WithId & { actionId?: string }, WithGroup>({
    who: 'leader',
    budget: 'groups',
    isMetered: true,
    schema: ({ z, code, actionId }) => z.object({ id: code, actionId: actionId.optional() }),
    needsActionId: true,
  }),
  'group:delete': request<WithId>({ who: 'leader', budget: 'none', schema: idSchema }),
};

export type GroupRequestName = keyof typeof GROUP_REQUESTS;

export const GROUP_ROUTES = {
  'groups/code/:code': queued(route<GroupDoor>('public')),
  'groups/:id': queued(route<WithGroup>('group')),
  'groups/:id/progress': queued(routeWith<Progress, PageQuery>('group', ({ page }) => page(20, 40))),
  'groups/:id/progress.csv': queued(
    download(
      routeWith<Download, { lang: string }>('leader', ({ z }) =>
        z.object({ lang: z.string().default('en') }),
      ),
    ),
  ),
  'groups/:id/seasons/:season': queued(route<{ table: TableRow[] }>('group')),
};
