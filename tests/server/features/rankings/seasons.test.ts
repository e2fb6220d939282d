import { beginClearing, carryOut } from '../../../../server/features/admin/clearing.ts';
import { connectAdmin } from '../../../support/admin.ts';
import { DAILY, learnSecret, solveIn } from '../../../support/daily.ts';
import { guess, hostWins, openDuel, playRound, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { startSite } from '../../../support/site.ts';
import { soloWin } from '../../../support/solo.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const sum = (entries, field) => entries.reduce((total, entry) => total + entry[field], 0);
const begin = (site, preset = null) =>
  beginClearing(site.app.store, { id: null, at: Date.now() }, { game: 'bulls', preset }, null);
async function pastSeason(site) {
  const [{ id }] = (await site.api('seasons/bulls')).seasons;
  return (await site.api(`seasons/bulls/${id}`)).season;
}

describeOnBothStores('a season', (kind) => {
  test('that has ended takes no part of a result that comes before its board is empty', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    await soloWin(ada);
    const leases = [await begin(site), await begin(site, 'standard')];
    await hostWins(ming, ada);
    await soloWin(ming);
    for (const lease of leases) await carryOut(site.app.store, site.app.games, lease);

    expect((await site.api('leaderboards/bulls')).entries).toMatchObject([
      { player: { id: ming.id }, wins: 1, losses: 0 },
      { player: { id: ada.id }, wins: 0, losses: 1 },
    ]);
    expect((await site.api('records/bulls/standard')).entries).toMatchObject([{ player: { id: ming.id } }]);
    const past = {};
    for (const { id, preset } of (await site.api('seasons/bulls')).seasons)
      past[preset] = (await site.api(`seasons/bulls/${id}`)).season;
    expect(past.standard.records.points).toMatchObject([{ player: { id: ada.id } }]);
    expect(past.null.leaderboard).toMatchObject([
      { player: { id: ada.id }, wins: 1, losses: 0 },
      { player: { id: ming.id }, wins: 0, losses: 1 },
    ]);
  });

  test('has each of the duels that end as it does wholly, or not at all', async () => {
    const site = await startSite(kind, { RATE_LIMIT: 'off' });
    const admin = await connectAdmin(site);
    const pairs = await Promise.all(Array.from({ length: 12 }, () => twoPlayers(site)));
    await Promise.all(pairs.map((pair) => hostWins(...pair)));
    const ids = await Promise.all(pairs.map((pair) => openDuel(...pair)));
    const end = (index) => playRound(ids[index], pairs[index], [guess(SECRETS[1]), guess('0123')]);
    const clear = { game: 'bulls', actionId: 'once' };
    await Promise.all(
      ids.map((_, index) => Promise.all([index === 6 && admin.send('admin:clear-board', clear), end(index)])),
    );
    await eventually(async () => (await admin.send('admin:clear-board', clear)).finished);

    const seasons = [(await pastSeason(site)).leaderboard, (await site.api('leaderboards/bulls')).entries];
    for (const entries of seasons) expect(sum(entries, 'wins')).toBe(sum(entries, 'losses'));
    expect(sum(seasons.flat(), 'wins')).toBe(24);
  });

  test('and the daily’s board rank nobody who is banned or deleted, and leave no gap', async () => {
    const site = await startSite(kind);
    const admin = await connectAdmin(site);
    const secret = await learnSecret(admin);
    const players = await Promise.all(['A', 'B', 'C'].map((name) => site.connect({ name })));
    for (const [index, player] of players.entries())
      await solveIn(player, (await player.ask('match:create', DAILY)).id, secret, index + 1);
    const [banned, deleted, last] = players;
    await hostWins(banned, last);
    await eventually(
      async () => (await admin.send('admin:clear-board', { game: 'bulls', actionId: 'a' })).finished,
    );
    const ownRank = async () => (await site.api(`daily?player=${last.id}`)).own.entry.rank;
    expect(await ownRank()).toBe(3);

    await admin.ask('admin:ban', { id: banned.id });
    await admin.ask('admin:delete', { id: deleted.id });
    const alone = [{ rank: 1, player: { id: last.id } }];
    expect((await site.api('daily')).entries).toMatchObject(alone);
    expect((await pastSeason(site)).leaderboard).toMatchObject(alone);
    await eventually(async () => (await ownRank()) === 1);
    expect((await site.api('daily')).solved).toBe(3);
    await admin.ask('admin:unban', { id: banned.id });
    await eventually(async () => (await ownRank()) === 2);
  });
});
