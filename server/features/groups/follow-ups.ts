import { setTimeout as delay } from 'node:timers/promises';
import { DONE, remove } from '../../../shared/tournament/entries.ts';
import { inChunks } from '../../core/base/chunks.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { TIMER_POLL_MS } from '../../core/cluster/timers.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { idsOn, readInChunks } from '../../core/store/lists.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { Changes } from '../tournaments/changes.ts';
import type { Eraser } from '../tournaments/erasure.ts';
import { ENTRANT, noteChange, TOURNAMENT_LISTS } from '../tournaments/records.ts';
import { dropMember } from './members.ts';
import {
  EVENT,
  FOLLOW_UP,
  GROUP_LISTS,
  listMembers,
  MEMBER,
  memberKey,
  SEASON,
  seasonKey,
} from './records.ts';
import type { FollowUp } from './records.ts';

const PER_COMMIT = 25;
const MEMBERS_PER_POLL = 10;

interface Parts {
  store: DataStore;
  changes: Changes;
  eraser: Eraser;
}

type Someone = NonNullable<FollowUp['member']>;

const seasonKeysOf = ({ group, seasons }: FollowUp): string[] =>
  Array.from({ length: seasons }, (_, index) => seasonKey(group, index + 1));

function inCommits<Item>(
  store: DataStore,
  items: readonly Item[],
  size: number,
  change: (draft: Draft, item: Item) => Promise<unknown>,
): Promise<unknown> {
  return inChunks(items, size, (some) =>
    transact(store, (draft) => Promise.all(some.map((item) => change(draft, item)))),
  );
}

/** Their names in the events that they entered, however old. */
async function renameEntrants(store: DataStore, group: string, { id, player }: Someone): Promise<void> {
  const keys = (await idsOn(store, TOURNAMENT_LISTS.entries(player))).filter((key) => key.endsWith(`:${id}`));
  await inCommits(store, keys, PER_COMMIT, async (draft, key) => {
    const member = await draft.getUnchanged(MEMBER, memberKey(group, id));
    const entrant = await draft.getIfReadable(ENTRANT, key);
    // A name that was erased stays so.
    if (!member || entrant?.namedBy !== player || entrant.name === member.name) return;
    draft.put(ENTRANT, key, { ...entrant, name: member.name, revision: entrant.revision + 1 });
    noteChange(draft, entrant.tournament, [entrant]);
  });
  // The followers of their matches are sent the new name.
  if (keys.length > 0) await store.commit({ matches: [], hints: [{ kind: 'player', id: player }] });
}

/** Takes them out of the unfinished events, and erases their results. What others have earned stays as it is. */
async function forgetMember({ store, changes }: Parts, followUp: FollowUp, { id }: Someone): Promise<void> {
  for (const event of await idsOn(store, TOURNAMENT_LISTS.unfinishedIn(followUp.group)))
    await changes
      .apply(event, (edit) => (edit.entrants.get(id) && !edit.header.ended ? remove(edit, id) : DONE))
      .catch(nullIfUnreadable);

  const isTheirs = ({ member }: { member: string }): boolean => member === id;
  const seasons = await inChunks(seasonKeysOf(followUp), 1, async ([key = '']) =>
    (await readRecord(store, SEASON, key))?.totals.some(isTheirs) ? [key] : [],
  );
  if (seasons.length === 0) return;
  await inCommits(store, await idsOn(store, GROUP_LISTS.results(followUp.group)), 1, async (draft, key) => {
    const event = await draft.getIfReadable(EVENT, key);
    if (!event?.outcome?.results.some(isTheirs)) return;
    const results = event.outcome.results.filter((result) => !isTheirs(result));
    draft.put(EVENT, key, { ...event, outcome: { ...event.outcome, results } });
  });
  // Last, since they are what says that there is something to erase.
  await inCommits(store, seasons, 1, (draft, key) =>
    draft.update(SEASON, key, (season) => ({
      ...season,
      totals: season.totals.filter((each) => !isTheirs(each)),
    })),
  );
}

/** The members come first, since its pupils are still signed in. */
async function eraseGroup({ store, eraser }: Parts, followUp: FollowUp): Promise<void> {
  const { group } = followUp;
  const keys = (await listMembers(store, group)).map(({ id }) => memberKey(group, id));
  for (let from = 0; from < keys.length; from += MEMBERS_PER_POLL) {
    // Each deleted pupil's timer sets off work of its own, and one poll would otherwise take hundreds.
    if (from > 0) await delay(TIMER_POLL_MS, undefined, { ref: false });
    const members = await readInChunks(store, MEMBER, keys.slice(from, from + MEMBERS_PER_POLL));
    await inCommits(store, members, PER_COMMIT, dropMember);
  }
  for (const id of await idsOn(store, GROUP_LISTS.events(group))) {
    await eraser.remove(id);
    await eraser.erasures.run(id);
    await transact(store, (draft) => draft.remove(EVENT, id));
  }
  await inCommits(store, seasonKeysOf(followUp), PER_COMMIT, (draft, key) => draft.remove(SEASON, key));
}

/** Makes a group's events agree with a change to the group. Doing it twice changes nothing. */
export async function followUp(parts: Parts, key: string): Promise<void> {
  const { store } = parts;
  const asked = await readRecord(store, FOLLOW_UP, key);
  if (asked && !asked.member) await eraseGroup(parts, asked);
  if (asked?.member) {
    const { group, member } = asked;
    if (await readRecord(store, MEMBER, memberKey(group, member.id)))
      await renameEntrants(store, group, member);
    else await forgetMember(parts, asked, member);
  }
  await transact(store, async (draft) => {
    const current = await draft.getIfReadable(FOLLOW_UP, key);
    if (current && current.revision !== asked?.revision) return;
    if (current) draft.put(FOLLOW_UP, key, null);
    else await draft.getUnchanged(FOLLOW_UP, key).catch(nullIfUnreadable);
    draft.setTimer({ kind: FOLLOW_UP.name, id: key, at: null });
  });
}
