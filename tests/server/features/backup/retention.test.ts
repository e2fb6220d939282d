import { DAY_MS } from '../../../../shared/time.ts';
import { Warnings } from '../../../../server/core/base/warnings.ts';
import { createLog } from '../../../../server/core/base/log.ts';
import { removeExpired, runRetention } from '../../../../server/features/backup/retention.ts';
import { readBlockers } from '../../../../server/features/social/blocks.ts';
import { nextTrustedDate } from '../../../../server/features/backup/trusted-date.ts';
import { hostWins, twoPlayers } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { RECORD_KINDS } from '../../../../server/app.ts';

test.each([
  ['a week off', [7], 7],
  ['a jump', [400], 0],
  ['a jump, for most of a day', [400, 400.9], 0],
  ['a jump that has stood for a day', [400, 401], 401],
  ['a jump that is put right', [400, 1, 2], 2],
  ['a jump, put right, and again', [400, 1, 402], 1],
  ['a site that runs once a month', [30, 60, 90], 60],
  ['a clock set back', [-400], -400],
])('after %s, on days %j, ages are counted from day %d', (_, days, trusted) => {
  const last = days.reduce((date, day) => nextTrustedDate(date, day * DAY_MS), {
    trustedAt: 0,
    jumpedAt: null,
  });
  expect(last.trustedAt / DAY_MS).toBe(trusted);
});

describeOnBothStores('retention', (kind) => {
  test('warns of a date far ahead, waits a day, and then removes a few at a time and says how many', async () => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const [ada, ming] = await twoPlayers(site);
    await Promise.all(Array.from({ length: 25 }, () => hostWins(ada, ming)));
    const { store, games } = site.app;
    // As in a store that the release left.
    await store.commit({ matches: [], records: [{ kind: 'trusted-date', key: 'site', value: null }] });
    const lines = [];
    const log = createLog('info', { write: (line) => lines.push(JSON.parse(line)) });
    const parts = {
      store,
      games,
      kinds: RECORD_KINDS,
      config: { keepMatchesDays: 90 },
      log,
      warnings: new Warnings(log),
    };
    const start = Date.now();
    const runOn = (day) => runRetention(parts, start + day * DAY_MS, new AbortController().signal);

    await runOn(400);
    expect([await store.countRows('ended'), lines]).toMatchObject([25, [{ warning: 'clock_jumped' }]]);

    const left = new Set();
    const watching = setInterval(() => store.countRows('ended').then((count) => left.add(count)), 0);
    await runOn(401).finally(() => clearInterval(watching));
    expect(lines.slice(1)).toMatchObject([{ cleared: 'clock_jumped' }, { matches: 25 }]);
    expect([...left]).toEqual(expect.arrayContaining([15, 5]));
  });

  test('removes the blocks of a guest who never played with that guest', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const guest = await site.connect();
    await hostWins(ada, ming);
    for (const player of [ming, guest]) await player.ask('player:block', { id: ada.id, blocked: true });
    await removeExpired(site.app, Date.now() + 31 * DAY_MS, 90, new AbortController().signal);
    expect([...(await readBlockers(site.app.store, ada.id))]).toEqual([ming.id]);
  });
});
