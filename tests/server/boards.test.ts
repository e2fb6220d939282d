import { once } from 'node:events';
import { removeExpired } from '../../server/features/backup/retention.ts';
import { dayOf } from '../../server/core/base/days.ts';
import { leaderboardRow, recordRow } from '../../server/features/players/board-rows.ts';
import { hostWins, openDuel, twoPlayers } from '../support/duel.ts';
import { runCli } from '../support/processes.ts';
import { test, testAlone } from '../support/side-by-side.ts';
import { startSite } from '../support/site.ts';
import { soloWin } from '../support/solo.ts';
import { describeOnBothStores } from '../support/suites.ts';

const DAY_MS = 86_400_000;
const BASE_POINTS = [100, 90, 80, 60, 50, 40, 20];
const idsOn = async (site, path) => (await site.api(path)).entries.map(({ player }) => player.id);

describeOnBothStores('boards and moderation', (kind) => {
  test('a solo win adds to the total, and each board keeps a player’s best by its own measure', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const bot = await site.connect({ bot: true });
    const win = async (player, waitMs) => player.view(await soloWin(player, () => site.skip(waitMs)));
    const games = [await win(ada, 400_000), await win(ada, 301_000), await win(ada, 500_000)];
    await win(ming, 310_000);
    await win(bot, 0);

    const tries = games.map(({ state }) => state.guesses[0].length);
    const points = tries.map((count) => 2 * BASE_POINTS[count - 1]);
    expect(games.map(({ result }) => result.points)).toEqual(points);
    expect(games[0].result).toMatchObject({ winner: 0, reason: 'solved', personalBest: true });
    expect((await site.api(`players/${ada.id}`)).points).toEqual({
      bulls: points[0] + points[1] + points[2],
    });
    for (const period of ['all', 'today']) {
      const board = (sort) =>
        site.api(`records/bulls/standard?period=${period}&sort=${sort}&player=${ada.id}&limit=1`);
      expect((await board('points')).own.points).toBe(Math.max(...points));
      expect((await board('tries')).own.tries).toBe(Math.min(...tries));
      expect(await board('time')).toMatchObject({
        total: 2,
        entries: [{ rank: 1, player: { id: ada.id }, ms: games[1].result.ms }],
      });
    }
    expect((await site.api('records/bulls/beginner')).total).toBe(0);
  });

  test('a restart does not make a solo game shorter than it was', async () => {
    const site = await startSite(kind);
    const first = await site.connect();
    const { id } = await first.ask('match:create', { game: 'bulls', opponent: 'none' });
    await site.restart();
    expect((await (await first.again()).ask('match:resign', { id })).result.ms).toBeGreaterThan(0);
  });

  test('ban resigns, disconnects and unlists a player; unban puts them back', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    await soloWin(ada);
    const id = await openDuel(ada, ming);
    const dropped = once(ada.socket, 'disconnect');
    expect(await runCli(['ban', `${site.url}player/${ada.id}`], site.storeEnv)).toMatchObject({ code: 0 });
    await dropped;
    expect((await ming.sees(id, (view) => view.result)).result).toMatchObject({
      winner: 1,
      reason: 'resigned',
    });
    await expect(ada.again()).rejects.toMatchObject({ data: { code: 'banned' } });
    expect((await ming.send('match:rematch', { id })).error.code).toBe('banned');
    expect([await idsOn(site, 'leaderboards/bulls'), await idsOn(site, 'records/bulls/standard')]).toEqual([
      [ming.id],
      [],
    ]);

    await runCli(['unban', ada.id], site.storeEnv);
    expect((await site.api(`players/${ada.id}`)).ratings.bulls).toMatchObject({
      rank: 2,
      wins: 1,
      losses: 1,
    });
    expect(await idsOn(site, 'records/bulls/standard')).toEqual([ada.id]);
    expect((await ada.again()).id).toBe(ada.id);
    expect(await runCli(['ban', 'nobody'], site.storeEnv)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/no player/),
    });
  });

  test('a player deleted while no server runs is gone from everything but their matches’ seats', async () => {
    const site = await startSite(kind);
    const [ada, first] = await twoPlayers(site);
    await hostWins(ada, first);
    const id = await openDuel(ada, first);
    await site.stop();
    await runCli(['delete-player', ada.id], site.storeEnv);
    await site.restart();
    const ming = await first.again();
    await ming.ask('match:watch', { id });
    const end = await ming.sees(id, (view) => view.result);
    const deleted = { id: ada.id, name: '', bot: false, deleted: true };
    expect([end.seats[0].player, end.result.winner, Math.round(end.result.ratings[0].before)]).toEqual([
      deleted,
      1,
      1662,
    ]);
    expect(await site.api(`players/${ada.id}`)).toEqual({ player: deleted, ratings: {}, points: {} });
    await expect(ada.again()).rejects.toMatchObject({ data: { code: 'unknown_token' } });
  });

  test('clear-board empties a leaderboard or one preset’s records, and leaves the other', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    await soloWin(ada);
    const totals = () =>
      Promise.all(
        ['leaderboards/bulls', 'records/bulls/standard?period=today&sort=time'].map(
          async (path) => (await site.api(path)).total,
        ),
      );
    await runCli(['clear-board', 'bulls', 'beginner', '--yes'], site.storeEnv);
    expect(await totals()).toEqual([2, 1]);
    await runCli(['clear-board', 'bulls', '--yes'], site.storeEnv);
    expect(await totals()).toEqual([0, 1]);
    await runCli(['clear-board', 'bulls', 'standard', '--yes'], site.storeEnv);
    expect(await totals()).toEqual([0, 0]);
    expect(ada.view(await hostWins(ada, ming)).result.ratings[0].before).toBe(1500);
  });

  test('retention removes idle guests after 30 days and finished matches after their time, but no rating', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const idle = await site.connect();
    const [finished, unfinished] = [await hostWins(ada, ming, { listed: true }), await openDuel(ada, ming)];
    const after = async (days, keepDays) => {
      await removeExpired(site.app.store, Date.now() + days * DAY_MS, keepDays, new AbortController().signal);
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

test('established ratings rank above provisional ones, and equal ones by who came first', () => {
  const rows = [
    [1200, 110, 5],
    [1900.5, 111, 9],
    [1900.4, 111, 1],
    [1900.4, 300, 2],
  ].map(
    ([rating, deviation, at], index) => leaderboardRow(`${9 - index}`, 'g', { rating, deviation, at }).row,
  );
  expect([...rows].sort()).toEqual(rows);
});

testAlone.each(['points', 'tries'])('records tied on %s go to the shorter time', (sort) => {
  const rows = [
    [200, 3, 9000],
    [100, 4, 1000],
    [100, 4, 2000],
  ].map(
    ([points, tries, ms], index) => recordRow(`${9 - index}`, { sort, points, tries, ms, at: -index }).row,
  );
  expect([...rows].sort()).toEqual(rows);
});

test('a day runs from midnight to midnight in the server’s time zone', () => {
  expect(
    [new Date(2026, 11, 25, 0, 0), new Date(2026, 11, 25, 23, 59, 59), new Date(2026, 11, 26)].map((date) =>
      dayOf(+date),
    ),
  ).toEqual(['2026-12-25', '2026-12-25', '2026-12-26']);
});
