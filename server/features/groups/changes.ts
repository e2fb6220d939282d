import type { Decision } from '../../../shared/protocol/errors.ts';
import { DONE } from '../../../shared/tournament/entries.ts';
import { hashOf } from '../../core/base/hash.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { GROUP } from './records.ts';
import { NO_SUCH_GROUP } from './rights.ts';
import type { Roll, Rolls } from './rolls.ts';

const ACTIONS_REMEMBERED = 20;

/** A decision on a group. It may be made several times, until one is stored. If it refuses, it changes nothing. */
export type GroupChange<T> = (draft: Draft, roll: Roll) => Decision<T> | Promise<Decision<T>>;

/** For a change that would happen twice if it were sent again. Its `actionId` is stored with the group that it puts. */
export function once(actionId: string | undefined, change: GroupChange<unknown>): GroupChange<unknown> {
  if (actionId === undefined) return change;
  const action = hashOf(actionId);
  return (draft, roll) => {
    const { group } = roll;
    if (group.actions.includes(action)) return DONE;
    const actions = [...group.actions, action].slice(-ACTIONS_REMEMBERED);
    return change(draft, { ...roll, group: { ...group, actions } });
  };
}

/** Makes the changes to groups. Those to one group wait in line on each server, so a crowd causes no storm of conflicts. */
export class GroupChanges {
  private readonly lines = new Map<string, Promise<unknown>>();

  constructor(
    private readonly store: DataStore,
    private readonly rolls: Rolls,
  ) {}

  apply<T>(id: string, change: GroupChange<T>): Promise<Decision<T>> {
    const run = (): Promise<Decision<T>> =>
      transact(this.store, async (draft) => {
        // A roll that is newer than this fails the commit.
        await draft.getUnchanged(GROUP, id);
        const roll = await this.rolls.load(id);
        return roll ? change(draft, roll) : NO_SUCH_GROUP;
      });
    const deciding = (this.lines.get(id) ?? Promise.resolve()).then(run, run);
    this.lines.set(id, deciding);
    return deciding.finally(() => {
      if (this.lines.get(id) === deciding) this.lines.delete(id);
    });
  }
}
