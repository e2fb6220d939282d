import { refuse } from '../../../shared/protocol/errors.ts';
import type { Rule, Rules } from '../../core/access.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { GROUP, isMember } from './records.ts';

export const NO_SUCH_GROUP = refuse('not_found', 'There is no such group.');
const NOT_LEADER = refuse('forbidden', 'Only the group’s leader, or an admin of this site, may do that.');

/** A group does not exist for strangers. These read no more of one than its header, so a stranger costs little. */
export function groupRights(
  store: DataStore,
  isAdmin: (playerId: string) => Promise<boolean>,
): Rules<'group' | 'leader'> {
  const ruleFor =
    (needsPowers: boolean): Rule =>
    async ({ playerId }, id) => {
      const group = await readRecord(store, GROUP, id);
      if (!group || playerId === null) return NO_SUCH_GROUP;
      if (group.leader === playerId) return undefined;
      const belongs = await isMember(store, id, playerId);
      if ((belongs && !needsPowers) || (await isAdmin(playerId))) return undefined;
      return belongs ? NOT_LEADER : NO_SUCH_GROUP;
    };
  return { group: ruleFor(false), leader: ruleFor(true) };
}
