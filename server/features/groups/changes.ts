import type { Decision } from '../../../shared/protocol/errors.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { GROUP } from './records.ts';
import { NO_SUCH_GROUP } from './rights.ts';
import type { Roll, Rolls } from './rolls.ts';

/** A decision on a group. It may be made several times, until one is stored. If it refuses, it changes nothing. */
export type GroupChange<T> = (draft: Draft, roll: Roll) => Decision<T> | Promise<Decision<T>>;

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
