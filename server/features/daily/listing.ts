import { DAY_MS } from '../../../shared/time.ts';
import { dayNumber, dayOf } from '../../core/base/days.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecords } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { ATTEMPT, attemptKey, KEPT_DAYS } from './records.ts';

/** Takes a player off every day's board, so that the ranks pass over them, or puts them back. */
export async function setListed(
  store: DataStore,
  playerId: string,
  isListed: boolean,
  wallMs: number,
): Promise<void> {
  const tomorrow = dayNumber(dayOf(wallMs)) + 1;
  const keys = Array.from({ length: KEPT_DAYS + 3 }, (_, back) =>
    attemptKey(new Date((tomorrow - back) * DAY_MS).toISOString().slice(0, 10), playerId),
  );
  const attempts = await readRecords(store, ATTEMPT, keys);
  const outdated = keys.filter((_, index) => attempts[index] && !attempts[index].isUnlisted !== isListed);
  await transact(store, (draft) =>
    Promise.all(
      outdated.map((key) => draft.update(ATTEMPT, key, (attempt) => ({ ...attempt, isUnlisted: !isListed }))),
    ),
  );
}
