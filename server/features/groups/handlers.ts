import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { GroupRequestName, GroupSummary } from '../../../shared/protocol/groups.ts';
import type { Ack } from '../../../shared/protocol/requests.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { STRANGER, type Access } from '../../core/access.ts';
import type { Background } from '../../core/base/background.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { idsOn, readInChunks } from '../../core/store/lists.ts';
import { findByAlias } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { BANNED } from '../players/accounts.ts';
import { PLAYER } from '../players/player-record.ts';
import { eraseEntrantNames } from '../tournaments/eviction.ts';
import { once, type GroupChange, type GroupChanges } from './changes.ts';
import type { GroupFeeds } from './feeds.ts';
import { create, deleteGroup, handOver, NOT_A_CLASS, renameGroup, startSeason } from './leading.ts';
import { addPupils, addToClub, newNamesIn, remove, rename, resetPin, unlock } from './members.ts';
import {
  findByCode,
  followUpKey,
  GROUP,
  GROUP_LISTS,
  memberAlias,
  putGroup,
  type Member,
} from './records.ts';
import { NO_SUCH_GROUP } from './rights.ts';
import type { Roll } from './rolls.ts';
import { nameOf } from './views.ts';

const JOINS_PER_MINUTE = 60;
const HAND_OVERS_PER_HOUR = 60;
const CLUBS_PER_PLAYER = 20;

const NOT_A_CLUB = refuse('forbidden', 'Only its leader puts pupils into a class, and takes them out.', {
  reason: 'class',
});

const ADMINS_ONLY = refuse('forbidden', 'On a members’ site, only an admin may make a class.', {
  reason: 'admins_only',
});

/** Someone other than its leader has deleted a group that `player` led, or handed one over to `player`. */
interface Overrule {
  action: 'delete' | 'hand-over';
  group: string;
  by: string;
  player: string;
}

/** Adds to the commit of that change. */
export type OverruleListener = (draft: Draft, overrule: Overrule) => void;

interface Parts {
  onOverrule: readonly OverruleListener[];
  access: Access;
  store: DataStore;
  time: MatchTime;
  limits: Limits;
  changes: GroupChanges;
  feeds: GroupFeeds;
  followUps: Background;
}

type Answer = Promise<Ack<'group:watch'>>;

/** For the names that pupils have outside their class. */
function languageOf({ socket: { handshake } }: Connection): string | undefined {
  const chosen: unknown = handshake.auth.language;
  return typeof chosen === 'string' ? chosen : handshake.headers['accept-language'];
}

async function ownGroups(store: DataStore, playerId: string): Promise<GroupSummary[]> {
  const lists = [GROUP_LISTS.led(playerId), GROUP_LISTS.joined(playerId)];
  const ids = new Set((await Promise.all(lists.map((list) => idsOn(store, list)))).flat());
  const groups = (await readInChunks(store, GROUP, [...ids])).sort((a, b) => b.createdDate - a.createdDate);
  return Promise.all(
    groups.map(async (group) => ({
      ...nameOf(group),
      leader: group.leader === playerId,
      you: (await findByAlias(store, memberAlias(group.id, playerId)))?.slice(group.id.length + 1) ?? null,
    })),
  );
}

export function groupHandlers({
  onOverrule,
  access,
  store,
  time,
  limits,
  changes,
  feeds,
  followUps,
}: Parts): Handlers<GroupRequestName> {
  const joins = limits.rate(JOINS_PER_MINUTE, 60, `A player may try ${JOINS_PER_MINUTE} codes a minute.`);
  const handOvers = limits.rate(HAND_OVERS_PER_HOUR, 3600, 'You have handed over too many groups.');

  async function change(from: Connection, id: string, decide: GroupChange<unknown>): Answer {
    const decision = await changes.apply(id, decide);
    return decision.ok ? feeds.ack(from, id) : decision;
  }

  function noteOverrule(draft: Draft, { group }: Roll, overrule: Omit<Overrule, 'group'>): void {
    if (overrule.by === group.leader) return;
    for (const listener of onOverrule) listener(draft, { ...overrule, group: group.id });
  }

  async function takeOut(
    from: Connection,
    id: string,
    choose: (roll: Roll) => Decision<Member | undefined>,
  ): Answer {
    const removed = await changes.apply(id, async (draft, roll) => {
      const member = choose(roll);
      if (member.ok) await remove(draft, roll, member.value);
      return member;
    });
    if (!removed.ok) return removed;
    const member = removed.value;
    // The pupil's own timer would see to this, but an export may come first.
    if (member?.pin) await eraseEntrantNames(store, member.player);
    if (member) await followUps.waitFor(followUpKey(id, member.id));
    return feeds.ack(from, id);
  }

  return {
    async 'group:create'(from, request, bill) {
      // Where strangers are kept out, a class is a way in.
      const needsAdmin = request.kind === 'class' && (await access.refusal('anyone', STRANGER));
      if (needsAdmin && (await access.refusal('admin', { playerId: from.player.id }))) return ADMINS_ONLY;
      const founding = {
        leader: from.player.id,
        language: languageOf(from),
        date: time.wall(),
        limits,
        bill,
      };
      const made = await transact(store, (draft) => create(draft, request, founding));
      return made.ok ? feeds.ack(from, made.value) : made;
    },
    'group:watch': (from, { id }) => feeds.ack(from, id),
    'group:unwatch'(from, { id }) {
      feeds.unfollow(from, id);
      return Promise.resolve({ ok: true });
    },
    'group:mine': async ({ player }) => ({ ok: true, groups: await ownGroups(store, player.id) }),

    async 'group:join'(from, { code }, bill) {
      const playerId = from.player.id;
      const refused = joins.take(playerId);
      if (refused) return refused;
      const found = await findByCode(store, code);
      if (!found) return NO_SUCH_GROUP;
      if (found.kind !== 'club') return NOT_A_CLUB;
      return change(from, found.id, async (draft, roll) => {
        if (roll.byPlayer.has(playerId)) return DONE;
        if (roll.group.code !== code) return NO_SUCH_GROUP;
        const player = await draft.getUnchanged(PLAYER, playerId);
        if (player?.status !== 'active') return BANNED;
        if (limits.isOn && (await store.countRows(GROUP_LISTS.joined(playerId))) >= CLUBS_PER_PLAYER)
          return tooMany(`A player may be in ${CLUBS_PER_PLAYER} clubs. Leave one.`, 1000);
        return bill.charge('entries') ?? addToClub(draft, roll, player);
      });
    },
    'group:leave': (from, { id }) =>
      takeOut(from, id, ({ group, byPlayer }) =>
        group.kind === 'club' ? accept(byPlayer.get(from.player.id)) : NOT_A_CLUB,
      ),

    'group:enrol': (from, { id, names: typed }, bill) =>
      change(from, id, async (draft, roll) => {
        const { group } = roll;
        const names = group.kind === 'class' ? newNamesIn(roll, typed, 'skip') : NOT_A_CLASS;
        if (!names.ok || names.value.length === 0) return names;
        const unpaid = bill.charge('pupils', names.value.length);
        if (unpaid) return unpaid;
        const sequence = await addPupils(draft, group, names.value, {
          language: languageOf(from),
          date: time.wall(),
        });
        putGroup(draft, group, { sequence });
        return DONE;
      }),
    async 'group:rename'(from, { id, member, name }) {
      if (member === undefined) return change(from, id, (draft, roll) => renameGroup(draft, roll, name));
      const renamed = await changes.apply(id, (draft, roll) => rename(draft, roll, member, name));
      if (!renamed.ok) return renamed;
      await followUps.waitFor(followUpKey(id, member));
      return feeds.ack(from, id);
    },
    'group:remove': (from, { id, member }) => takeOut(from, id, ({ members }) => accept(members.get(member))),
    'group:reset'(from, { id, member, actionId }) {
      const reset: GroupChange<unknown> = (draft, roll) =>
        member === undefined
          ? accept(putGroup(draft, roll.group, { code: randomCode() }))
          : resetPin(draft, roll, member);
      return change(from, id, once(actionId, reset));
    },

    'group:unlock': (from, { id }) => change(from, id, unlock),
    'group:hand-over': async (from, { id, player }) =>
      handOvers.take(from.player.id) ??
      change(from, id, async (draft, roll) => {
        const leader = await handOver(draft, roll, player, limits);
        if (leader.ok && leader.value !== roll.group.leader)
          noteOverrule(draft, roll, { action: 'hand-over', by: from.player.id, player: leader.value });
        return leader;
      }),
    'group:season': (from, { id, actionId }, bill) =>
      change(
        from,
        id,
        once(actionId, (draft, roll) => startSeason(draft, roll, time.wall(), bill)),
      ),
    async 'group:delete'({ player }, { id }) {
      await changes.apply(id, (draft, roll) => {
        noteOverrule(draft, roll, { action: 'delete', by: player.id, player: roll.group.leader });
        return deleteGroup(draft, roll);
      });
      await followUps.waitFor(followUpKey(id));
      return { ok: true };
    },
  };
}
