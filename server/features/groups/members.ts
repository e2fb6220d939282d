// Each change to a group's members. The caller's commit expects the group as the roll has it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { v4 as uuid } from 'uuid';
import { refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import { MAX_MEMBERS } from '../../../shared/protocol/groups.ts';
import { parseName, sameNameKey } from '../../../shared/protocol/names.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { newNames } from '../../../shared/tournament/name-list.ts';
import { rightsHint } from '../../core/access.ts';
import { randomCode } from '../../core/base/random.ts';
import type { Draft } from '../../core/store/draft.ts';
import { revoke } from '../players/credentials.ts';
import { guestName } from '../players/guest-names.ts';
import { keepPlayer, PLAYER } from '../players/player-record.ts';
import { newPlayer, type Player } from '../players/player.ts';
import { setStatus } from '../players/status.ts';
import { randomPin } from './pins.ts';
import { MEMBER, memberKey, putFollowUp, putGroup, type Group, type Member } from './records.ts';
import type { Roll } from './rolls.ts';

const PUPILS_PER_TURN = 50;

const NO_SUCH_MEMBER = refuse('not_found', 'There is no such member in this group.');
const FULL = refuse('forbidden', `A group holds ${MAX_MEMBERS} members at most.`, { reason: 'full' });

const nameTaken = (name: string): Refused =>
  refuse('invalid_name', `The name ${JSON.stringify(name)} is there twice. Add an initial to one.`, {
    reason: 'taken',
  });

const nameKeysOf = ({ members }: Pick<Roll, 'members'>, except?: string): Set<string> =>
  new Set([...members.values()].flatMap(({ id, name }) => (id === except ? [] : sameNameKey(name))));

function putNewMember(
  draft: Draft,
  { id: group }: Group,
  fields: Pick<Member, 'id' | 'player' | 'name' | 'added' | 'pin'>,
): void {
  const fresh = { isOwnName: fields.pin === null, revision: 1, missedDates: [], isLocked: false };
  draft.put(MEMBER, memberKey(group, fields.id), { group, ...fields, ...fresh });
}

function updateMember(draft: Draft, { group, id }: Member, changes: Partial<Member>): Promise<unknown> {
  return draft.update(MEMBER, memberKey(group, id), (member) => ({
    ...member,
    ...changes,
    revision: member.revision + 1,
  }));
}

/** The names of a list that are new to the class. `repeats` says what becomes of one that is not. */
export function newNamesIn(
  roll: Pick<Roll, 'members'>,
  typed: readonly string[],
  repeats: 'skip' | 'refuse',
): Decision<string[]> {
  const taken = nameKeysOf(roll);
  const isTaken = (name: string): boolean => taken.has(sameNameKey(name));
  const names = newNames(typed, isTaken, repeats === 'refuse' ? nameTaken : undefined);
  return names.ok && roll.members.size + names.value.length > MAX_MEMBERS ? FULL : names;
}

/** Makes a player for each, with a name for strangers in that language. Gives the group's new `sequence`. */
export async function addPupils(
  draft: Draft,
  group: Group,
  names: readonly string[],
  { language, date }: { language: string | undefined; date: number },
): Promise<number> {
  for (const [index, name] of names.entries()) {
    if (index > 0 && index % PUPILS_PER_TURN === 0) await nextTurn();
    const [id, player] = [randomCode(), uuid()];
    draft.put(PLAYER, player, {
      ...newPlayer(player, guestName(language)),
      named: true,
      joinedAt: date,
      pupil: { group: group.id, member: id, name },
    });
    putNewMember(draft, group, { id, player, name, added: group.sequence + index + 1, pin: randomPin() });
  }
  return group.sequence + names.length;
}

/** A club takes two players of one name, and numbers the second. */
function distinctName(roll: Roll, name: string, own?: string): string {
  const taken = nameKeysOf(roll, own);
  let distinct = name;
  for (let number = 2; taken.has(sameNameKey(distinct)); number++) distinct = `${name} ${number}`;
  return distinct;
}

export async function addToClub(draft: Draft, roll: Roll, player: Player): Promise<Decision<null>> {
  const { group, members } = roll;
  if (members.size >= MAX_MEMBERS) return FULL;
  const added = group.sequence + 1;
  const name = distinctName(roll, player.name);
  putNewMember(draft, group, { id: randomCode(), player: player.id, name, added, pin: null });
  putGroup(draft, group, { sequence: added });
  await keepPlayer(draft, player.id);
  draft.hints.push({ kind: 'own-events', id: player.id });
  return DONE;
}

async function setName(
  draft: Draft,
  { group }: Roll,
  member: Member,
  name: string,
  isOwnName: boolean,
): Promise<void> {
  if (name === member.name && isOwnName === member.isOwnName) return;
  await updateMember(draft, member, { name, isOwnName });
  await draft.update(PLAYER, member.player, (player) =>
    player.pupil ? { ...player, pupil: { ...player.pupil, name } } : player,
  );
  draft.hints.push({ kind: 'player', id: member.player });
  putGroup(draft, group);
  await putFollowUp(draft, group, member);
}

export async function rename(draft: Draft, roll: Roll, id: string, typed: string): Promise<Decision<null>> {
  const member = roll.members.get(id);
  if (!member) return NO_SUCH_MEMBER;
  const name = parseName(typed);
  if (!name.ok) return name;
  if (nameKeysOf(roll, id).has(sameNameKey(name.value))) return nameTaken(name.value);
  await setName(draft, roll, member, name.value, false);
  return DONE;
}

/** For a club's member who has chosen a new name on the site. */
export async function takeOwnName(draft: Draft, roll: Roll, playerId: string): Promise<Decision<null>> {
  const member = roll.byPlayer.get(playerId);
  const player = await draft.getUnchanged(PLAYER, playerId);
  if (member?.isOwnName && player?.status === 'active')
    await setName(draft, roll, member, distinctName(roll, player.name, member.id), true);
  return DONE;
}

/** A pupil is deleted as a player too. */
export async function dropMember(draft: Draft, { group, id, player, pin }: Member): Promise<void> {
  await draft.remove(MEMBER, memberKey(group, id));
  if (pin !== null) await setStatus(draft, player, 'deleted');
  draft.hints.push(rightsHint(player), { kind: 'own-events', id: player });
}

/** Doing it twice changes nothing. */
export async function remove(
  draft: Draft,
  { group }: Roll,
  member: Member | undefined,
): Promise<Decision<null>> {
  if (!member) return DONE;
  await dropMember(draft, member);
  putGroup(draft, group, { progressVersion: group.progressVersion + 1 });
  await putFollowUp(draft, group, member);
  return DONE;
}

const UNLOCKED = { missedDates: [], isLocked: false };

export async function resetPin(draft: Draft, roll: Roll, id: string): Promise<Decision<null>> {
  const member = roll.members.get(id);
  if (!member) return NO_SUCH_MEMBER;
  if (member.pin === null) return refuse('bad_request', 'Only a pupil has a PIN.');
  await updateMember(draft, member, { ...UNLOCKED, pin: randomPin(member.pin) });
  const player = await draft.getIfReadable(PLAYER, member.player);
  if (player) draft.put(PLAYER, player.id, await revoke(draft, player, player.devices, 'signed_out'));
  putGroup(draft, roll.group);
  return DONE;
}

export async function unlock(draft: Draft, { group, members }: Roll): Promise<Decision<null>> {
  const locked = [...members.values()].filter(({ isLocked }) => isLocked);
  await Promise.all(locked.map((member) => updateMember(draft, member, UNLOCKED)));
  if (locked.length > 0) putGroup(draft, group);
  return DONE;
}
