import { once } from 'node:events';
import { z } from 'zod';
import { lineKind, post } from '../../../server/core/outbox/lines.ts';
import { Outbox, SENT_AT_ONCE } from '../../../server/core/outbox/outbox.ts';
import { transact } from '../../../server/core/store/draft.ts';
import { startSite } from '../../support/site.ts';
import { eventually } from '../../support/waiting.ts';

const NOTES = lineKind('notes', z.string());

test('more letters than go at once, to a receiver that never answers, hold up no other', async () => {
  const { app } = await startSite();
  const keys = [...Array.from({ length: 2 * SENT_AT_ONCE }, (_, index) => `silent ${index}`), 'sound'];
  await transact(app.store, async (draft) => {
    for (const key of keys)
      await post(
        draft,
        NOTES,
        key,
        [{ item: key, dueAt: 0, expiresAt: Number.MAX_SAFE_INTEGER }],
        () => true,
      );
  });
  const tried = [];
  const outbox = new Outbox(app, NOTES, async ({ item }, stopping) => {
    tried.push(item);
    if (item !== 'sound') await once(stopping, 'abort');
    return null;
  });
  for (const key of [...keys, ...keys]) await outbox.timers[NOTES.name](key);
  await eventually(() => tried.includes('sound')).finally(() => outbox.stop());
  expect(tried.toSorted()).toEqual(keys.toSorted());
});
