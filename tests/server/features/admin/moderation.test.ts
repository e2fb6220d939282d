import { once } from 'node:events';
import { hostWins, openDuel, twoPlayers } from '../../../support/duel.ts';
import { runCli } from '../../../support/processes.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
const idsOn = async (site, path) => (await site.api(path)).entries.map(({ player }) => player.id);

describeOnBothStores('moderation', (kind) => {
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
});
