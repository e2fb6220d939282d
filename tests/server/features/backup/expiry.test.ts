import { removeExpired } from '../../../../server/features/backup/retention.ts';
import { hostWins, openDuel, twoPlayers } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';

const DAY_MS = 86_400_000;

describeOnBothStores('expiry', (kind) => {
  test('retention removes idle guests after 30 days and finished matches after their time, but no rating', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const idle = await site.connect();
    const [finished, unfinished] = [await hostWins(ada, ming, { listed: true }), await openDuel(ada, ming)];
    const after = async (days, keepDays) => {
      await removeExpired(site.app, Date.now() + days * DAY_MS, keepDays, new AbortController().signal);
      const paths = [`players/${idle.id}`, `matches/${finished}`, `matches/${unfinished}`];
      return Promise.all(paths.map(async (path) => !(await site.api(path)).error));
    };
    expect(await after(29, 90)).toEqual([true, true, true]);
    expect(await after(89, 90)).toEqual([false, true, true]);
    expect(await after(999, 0)).toEqual([false, true, true]);
    expect(await after(91, 90)).toEqual([false, false, true]);
    await expect(idle.again()).rejects.toMatchObject({ data: { code: 'unknown_token' } });
    expect([await site.app.store.countRows('recent'), (await site.api('leaderboards/bulls')).total]).toEqual([
      0, 2,
    ]);
  });
});
