import { DONE } from '../../../shared/tournament/entries.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { transact } from '../../core/store/draft.ts';
import { idsOn } from '../../core/store/lists.ts';
import type { DataStore } from '../../core/store/store.ts';
import { PLAYER } from '../players/player-record.ts';
import type { GroupChanges } from './changes.ts';
import { deleteGroup, setLeader } from './leading.ts';
import { remove } from './members.ts';
import { GROUP, GROUP_LISTS, MEMBER, memberAlias, putGroup } from './records.ts';

/** Erases a deleted player's names in their groups. It needs no running server. */
export async function eraseMemberNames(store: DataStore, playerId: string): Promise<void> {
  for (const id of await idsOn(store, GROUP_LISTS.joined(playerId))) {
    await transact(store, async (draft) => {
      const [group, key] = await Promise.all([
        draft.getIfReadable(GROUP, id),
        draft.find(memberAlias(id, playerId)),
      ]);
      const member = key === null ? null : await draft.getIfReadable(MEMBER, key);
      if (key === null || !member) return;
      draft.put(MEMBER, key, { ...member, name: '', revision: member.revision + 1 });
      if (group) putGroup(draft, group);
    });
  }
}

/**
 * After a ban or a deletion. A ban can be undone, so it costs a leader no group and a pupil no place. A deleted
 * leader's club goes to the person who has been in it longest. Their class is deleted, since nobody answers for it.
 */
export async function evictFromGroups(
  store: DataStore,
  changes: GroupChanges,
  playerId: string,
  isDeleted: boolean,
): Promise<void> {
  for (const id of await idsOn(store, GROUP_LISTS.joined(playerId)))
    await changes
      .apply(id, (draft, roll) =>
        isDeleted || roll.group.kind === 'club' ? remove(draft, roll, roll.byPlayer.get(playerId)) : DONE,
      )
      .catch(nullIfUnreadable);

  for (const id of isDeleted ? await idsOn(store, GROUP_LISTS.led(playerId)) : [])
    await changes
      .apply(id, async (draft, roll) => {
        if (roll.group.leader !== playerId) return DONE;
        for (const { player } of roll.group.kind === 'club' ? roll.members.values() : []) {
          const heir = await draft.getUnchanged(PLAYER, player).catch(nullIfUnreadable);
          if (heir?.status !== 'active' || heir.bot) continue;
          await setLeader(draft, roll.group, heir.id);
          return DONE;
        }
        return deleteGroup(draft, roll);
      })
      .catch(nullIfUnreadable);
}
