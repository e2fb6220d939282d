import { leaderboardRow, recordRow } from '../../../../server/features/players/board-rows.ts';
import { twoPlayers } from '../../../support/duel.ts';
import { test, testAlone } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
const BASE_POINTS = [100, 90, 80, 60, 50, 40, 20];

describeOnBothStores('rankings', (kind) => {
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
