import { nullIfUnreadable } from '../../core/base/errors.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import { EVENT } from './records.ts';
import { tally, type ResultParts } from './results.ts';
import { makeNext, makeWay, type WeeklyParts } from './weekly.ts';

/** Dates are by the wall clock and timers are not, so an outage would make a longer wait late. */
const DATE_POLL_MS = 5000;

/** Does what is due for a group's event, and sets its timer for the rest. Doing it twice changes nothing. */
export async function attendTo(parts: ResultParts & WeeklyParts, id: string): Promise<void> {
  const { store, time } = parts;
  await time.catchUp();
  const known = await readRecord(store, EVENT, id);
  if (known?.weekly && known.weekly.dueDate <= time.wall()) await makeNext(parts, id);
  else if ((known?.lapseDate ?? Infinity) <= time.wall()) await makeWay(parts, id);
  if (known?.isStale) await tally(parts, known);

  await transact(store, async (draft) => {
    const event = await draft.getUnchanged(EVENT, id).catch(nullIfUnreadable);
    // Its timer is then left as it was claimed, and so fires again.
    if (event?.isStale) return;
    const dueDate = event?.weekly?.dueDate ?? event?.lapseDate ?? null;
    const at = dueDate === null ? null : time.now() + Math.min(DATE_POLL_MS, dueDate - time.wall());
    draft.setTimer({ kind: EVENT.name, id, at });
  });
}
