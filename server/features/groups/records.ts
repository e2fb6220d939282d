import { z } from 'zod';
import { GROUP_KINDS } from '../../../shared/protocol/groups.ts';
import { FORMATS } from '../../../shared/protocol/tournaments.ts';
import type { Draft } from '../../core/store/draft.ts';
import { idsOn } from '../../core/store/lists.ts';
import { findByAlias, readRecord, type Alias, type RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { DataStore, Hint } from '../../core/store/store.ts';
import { topicHint } from '../../core/topics/topics.ts';
import { codeAlias } from '../tournaments/records.ts';

/** Ids go into keys and rows as they are. */
const word = z.string().regex(/^[\w-]+$/);

export const GROUP_LISTS = {
  /** The ids of the groups that the player leads, and of those that they are a member of. */
  led: (playerId: string): string => `groups:led:${playerId}`,
  joined: (playerId: string): string => `groups:joined:${playerId}`,
  /** `MEMBER PLAYER REVISION` for each member, oldest first. */
  members: (id: string): string => `groups:members:${id}`,
  /** The ids of its events: all, those that are unfinished or have yet to repeat, and those with results. */
  events: (id: string): string => `groups:events:${id}`,
  pending: (id: string): string => `groups:pending:${id}`,
  results: (id: string): string => `groups:results:${id}`,
};

const groupSchema = z.object({
  id: word,
  code: word,
  name: z.string(),
  kind: z.enum(GROUP_KINDS),
  /** A player's id. */
  leader: z.string(),
  createdDate: z.number(),
  /** The hash of the `actionId` that made it. */
  creation: z.string().nullable(),
  /** Rises with every change to it or its members, so a commit that expects it knows them all. */
  revision: z.number(),
  /** Numbers the members as they come. */
  sequence: z.number(),
  season: z.number(),
  /** The hashes of the `actionId`s of its latest resets and new seasons. */
  actions: z.array(z.string()).default([]),
  /** Rises with every change to a season or to an event's results. */
  progressVersion: z.number(),
});

export type Group = Readonly<z.infer<typeof groupSchema>>;

export const creationAlias = (hash: string): Alias => ({ kind: 'group-creation', key: hash });

export const GROUP: RecordKind<Group> = {
  name: 'group',
  schema: groupSchema,
  exported: true,
  rows: ({ id, leader, createdDate }) => [{ list: GROUP_LISTS.led(leader), row: rowFor([createdDate], id) }],
  // Its code is typed where a tournament's is, so both are kept in one place, which has room for each code once.
  aliases: ({ code, creation }) => [codeAlias(code), ...(creation === null ? [] : [creationAlias(creation)])],
};

export const TOPIC_NAME = 'group';
export const groupHint = (id: string): Hint => topicHint(TOPIC_NAME, id);

/** Every change to a group goes through here. */
export function putGroup(draft: Draft, before: Group, changes: Partial<Group> = {}): void {
  draft.put(GROUP, before.id, { ...before, ...changes, revision: before.revision + 1 });
  draft.hints.push(groupHint(before.id));
}

const memberSchema = z.object({
  group: word,
  id: word,
  player: z.string(),
  name: z.string(),
  /** A club's member goes by their name on the site, until the leader gives them another. */
  isOwnName: z.boolean(),
  /** From the group's `sequence`. */
  added: z.number(),
  /** Rises with every change but to `missedDates`. */
  revision: z.number(),
  /** Only a pupil has one. It is stored as it is, since the leader prints it. */
  pin: z.string().nullable(),
  /** When the latest wrong PINs were tried. */
  missedDates: z.array(z.number()),
  isLocked: z.boolean(),
});

export type Member = Readonly<z.infer<typeof memberSchema>>;

export const memberKey = (group: string, id: string): string => `${group}:${id}`;
export const memberAlias = (group: string, playerId: string): Alias => ({
  kind: 'group-player',
  key: `${group}:${playerId}`,
});

export const MEMBER: RecordKind<Member> = {
  name: 'group-member',
  schema: memberSchema,
  exported: true,
  rows: ({ group, id, player, added, revision }) => [
    { list: GROUP_LISTS.members(group), row: rowFor([added], `${id} ${player} ${revision}`) },
    { list: GROUP_LISTS.joined(player), row: rowFor([0], group) },
  ],
  aliases: ({ group, player }) => [memberAlias(group, player)],
};

export async function isMember(store: DataStore, group: string, playerId: string): Promise<boolean> {
  return (await findByAlias(store, memberAlias(group, playerId))) !== null;
}

/** A group's members, oldest first, without reading their records. */
export async function listMembers(
  store: DataStore,
  group: string,
): Promise<Pick<Member, 'id' | 'player' | 'revision'>[]> {
  return (await idsOn(store, GROUP_LISTS.members(group))).map((row) => {
    const [id = '', player = '', revision] = row.split(' ');
    return { id, player, revision: Number(revision) };
  });
}

/** A tournament's code leads to no group. */
export async function findByCode(store: DataStore, code: string): Promise<Group | null> {
  const id = await findByAlias(store, codeAlias(code));
  const group = id === null ? null : await readRecord(store, GROUP, id);
  return group?.code === code ? group : null;
}

const resultSchema = z.object({
  member: word,
  rank: z.number(),
  points: z.number(),
  tablePoints: z.number(),
  tried: z.number().nullable(),
  solved: z.number().nullable(),
  meanTries: z.number().nullable(),
  contradictions: z.number().nullable(),
});

const eventSchema = z.object({
  group: word,
  /** The tournament's. */
  id: word,
  /** The one in which it finished, and counts. `null` until then. */
  season: z.number().nullable(),
  /** Its results have to be worked out, or worked out again. */
  isStale: z.boolean(),
  /** It has no names, which are looked up as it is shown. */
  outcome: z
    .object({
      name: z.string(),
      format: z.enum(FORMATS),
      game: z.string(),
      preset: z.string().nullable(),
      endedDate: z.number(),
      results: z.array(resultSchema),
    })
    .nullable(),
  /** What a weekly event needs to make the next, until it has. */
  weekly: z
    .object({
      dueDate: z.number(),
      /** The start of the first of them, whose local time they all keep. */
      firstDate: z.number(),
      /** The payload of the `tournament:create` that made the first. */
      request: z.unknown(),
      /** The player who sent it. */
      madeBy: z.string().optional(),
    })
    .nullable(),
  /** Once a weekly event has made the next: when it goes, if it is left alone. */
  lapseDate: z.number().nullable(),
});

export type Result = z.infer<typeof resultSchema>;
export type GroupEventRecord = Readonly<z.infer<typeof eventSchema>>;

/** What a group keeps of one of its tournaments, under the tournament's id. It outlives the tournament and its matches. */
export const EVENT: RecordKind<GroupEventRecord> = {
  name: 'group-event',
  schema: eventSchema,
  exported: true,
  rows: ({ group, id, season, outcome, weekly }) => [
    { list: GROUP_LISTS.events(group), row: rowFor([0], id) },
    ...(season !== null && !weekly ? [] : [{ list: GROUP_LISTS.pending(group), row: rowFor([0], id) }]),
    ...(outcome?.results.length
      ? [{ list: GROUP_LISTS.results(group), row: rowFor([outcome.endedDate], id) }]
      : []),
  ],
  timer: ({ isStale, weekly, lapseDate }) => (isStale || weekly || lapseDate !== null ? 0 : null),
};

const seasonSchema = z.object({
  /** `null` for the season that runs. */
  endedDate: z.number().nullable(),
  /** The sums of its events' results, so that the table reads none of them. */
  totals: z.array(z.object({ member: word, points: z.number(), played: z.number() })),
});

export type Season = Readonly<z.infer<typeof seasonSchema>>;

export const NEW_SEASON: Season = { endedDate: null, totals: [] };
export const seasonKey = (group: string, season: number): string => `${group}:${season}`;

export const SEASON: RecordKind<Season> = { name: 'group-season', schema: seasonSchema, exported: true };

const followUpSchema = z.object({
  group: word,
  /** The member who was renamed or has gone. `null` if the whole group has. */
  member: z.object({ id: word, player: z.string() }).nullable(),
  /** The group's, so that a follow-up which is asked for again meanwhile is not taken for done. */
  revision: z.number(),
  /** How many seasons the group has had. */
  seasons: z.number(),
});

export type FollowUp = z.infer<typeof followUpSchema>;

/** What a change to a group leaves to be done in many commits. It is stored with that change, so a crash loses none. */
export const FOLLOW_UP: RecordKind<FollowUp> = {
  name: 'group-follow-up',
  schema: followUpSchema,
  exported: true,
  timer: () => 0,
};

export const followUpKey = (group: string, member = ''): string => memberKey(group, member);

export async function putFollowUp(draft: Draft, group: Group, member: Member | null): Promise<void> {
  const key = followUpKey(group.id, member?.id);
  await draft.getIfReadable(FOLLOW_UP, key);
  draft.put(FOLLOW_UP, key, {
    group: group.id,
    member: member && { id: member.id, player: member.player },
    revision: group.revision,
    seasons: group.season,
  });
}
