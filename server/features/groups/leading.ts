// Making a group, and the changes to it as a whole.
import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import type { GroupRequest } from '../../../shared/protocol/groups.ts';
import { parseName } from '../../../shared/protocol/names.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { rightsHint } from '../../core/access.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomCode } from '../../core/base/random.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { tooMany, type Limits } from '../../core/limits/limits.ts';
import type { Draft } from '../../core/store/draft.ts';
import { BANNED } from '../players/accounts.ts';
import { keepPlayer, PLAYER, staysActive } from '../players/player-record.ts';
import { NO_SUCH_PLAYER } from '../players/player.ts';
import { hasBlocked } from '../social/blocks.ts';
import { addPupils, newNamesIn } from './members.ts';
import {
  creationAlias,
  GROUP,
  GROUP_LISTS,
  groupHint,
  NEW_SEASON,
  putFollowUp,
  putGroup,
  SEASON,
  seasonKey,
} from './records.ts';
import type { Group } from './records.ts';
import type { Roll } from './rolls.ts';

const NAME_CHARACTERS = 80;
const LED_PER_PLAYER = 50;

export const NOT_A_CLASS = refuse('bad_request', 'A club has no pupils. Its members join with its code.');

async function roomToLead({ store }: Draft, limits: Limits, playerId: string): Promise<Refused | undefined> {
  return limits.isOn && (await store.countRows(GROUP_LISTS.led(playerId))) >= LED_PER_PLAYER
    ? tooMany(`A player may lead ${LED_PER_PLAYER} groups. Delete one.`, 1000)
    : undefined;
}

interface Founding {
  leader: string;
  language: string | undefined;
  date: number;
  limits: Limits;
  bill: Bill;
}

/** Gives the id of the new group, or of the one that this `actionId` has already made. */
export async function create(
  draft: Draft,
  request: GroupRequest,
  founding: Founding,
): Promise<Decision<string>> {
  const { kind, roster = [], actionId } = request;
  const { leader, date, limits, bill } = founding;
  const creation = actionId === undefined ? null : hashOf(`${leader}:${actionId}`);
  const earlier = creation === null ? null : await draft.find(creationAlias(creation));
  if (earlier !== null) return accept(earlier);
  const name = parseName(request.name, NAME_CHARACTERS);
  if (!name.ok) return name;
  if (kind === 'club' && roster.length > 0) return NOT_A_CLASS;
  const names = newNamesIn({ members: new Map() }, roster, 'refuse');
  if (!names.ok) return names;
  const refused =
    bill.charge('groups') ??
    bill.charge('pupils', names.value.length) ??
    (await roomToLead(draft, limits, leader));
  if (refused) return refused;
  if (!(await staysActive(draft, leader))) return BANNED;

  const group: Group = {
    ...{ id: randomCode(), code: randomCode(), name: name.value, kind, leader, createdDate: date, creation },
    ...{ revision: 1, sequence: 0, season: 1, actions: [], progressVersion: 0 },
  };
  draft.put(GROUP, group.id, { ...group, sequence: await addPupils(draft, group, names.value, founding) });
  await keepPlayer(draft, leader);
  // They now have something to lose, so their page offers a recovery key.
  draft.hints.push({ kind: 'account', id: leader });
  return accept(group.id);
}

export function renameGroup(draft: Draft, { group }: Roll, typed: string): Decision<null> {
  const name = parseName(typed, NAME_CHARACTERS);
  if (!name.ok) return name;
  putGroup(draft, group, { name: name.value });
  draft.hints.push({ kind: 'group-events', id: group.id });
  return DONE;
}

export async function setLeader(draft: Draft, group: Group, leader: string): Promise<void> {
  putGroup(draft, group, { leader });
  await keepPlayer(draft, leader);
  draft.hints.push(rightsHint(group.leader), rightsHint(leader), { kind: 'account', id: leader });
}

/** `to` is a player's id, or a member's. Gives the id of whoever then leads. */
export async function handOver(
  draft: Draft,
  roll: Roll,
  to: string,
  limits: Limits,
): Promise<Decision<string>> {
  const { group, members } = roll;
  const player = await draft.getUnchanged(PLAYER, members.get(to)?.player ?? to.trim().toLowerCase());
  if (player?.status !== 'active') return NO_SUCH_PLAYER;
  if (player.id === group.leader) return accept(player.id);
  if (player.pupil) return refuse('forbidden', 'A pupil cannot lead a group.', { reason: 'pupil' });
  if (await hasBlocked(draft.store, player.id, group.leader)) return NO_SUCH_PLAYER;
  const refused = await roomToLead(draft, limits, player.id);
  if (refused) return refused;
  await setLeader(draft, group, player.id);
  return accept(player.id);
}

export async function startSeason(
  draft: Draft,
  { group }: Roll,
  date: number,
  bill: Bill,
): Promise<Decision<null>> {
  const unpaid = bill.charge('groups');
  if (unpaid) return unpaid;
  const key = seasonKey(group.id, group.season);
  draft.put(SEASON, key, { ...((await draft.get(SEASON, key)) ?? NEW_SEASON), endedDate: date });
  putGroup(draft, group, {
    season: group.season + 1,
    progressVersion: group.progressVersion + 1,
  });
  return DONE;
}

/** This commit takes the group and its events out of sight. Its follow-up erases the rest. */
export async function deleteGroup(draft: Draft, { group }: Roll): Promise<Decision<null>> {
  draft.put(GROUP, group.id, null);
  await putFollowUp(draft, group, null);
  draft.hints.push(groupHint(group.id), { kind: 'group-events', id: group.id }, rightsHint());
  return DONE;
}
