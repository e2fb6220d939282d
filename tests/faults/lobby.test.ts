import { hostWins } from '../support/duel.ts';
import { connectPlayer } from '../support/player.ts';
import { spawnServer } from '../support/processes.ts';
import { startSite } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { idsOf, watchTopic } from '../support/topics.ts';

describeWith(['redis'], 'when a server is killed', () => {
  test('its players leave the lobby, their challenges wait on, and their rematch offers lapse', async () => {
    const site = await startSite('redis');
    const doomed = await spawnServer(site.storeEnv);
    const [ada, ming] = await Promise.all([connectPlayer(doomed.url), site.connect()]);
    await ming.again(doomed.url);
    const played = await hostWins(ada, ming);
    await ada.ask('match:rematch', { id: played });
    await ada.ask('match:create', { game: 'snake', open: true });
    const { id } = await ada.ask('match:create', { game: 'gomoku', challenge: ming.id });
    const [lobby, inbox] = [await watchTopic(ming, 'lobby'), await watchTopic(ming, 'inbox')];
    await lobby(({ online, open }) => online === 2 && open.length === 1);
    await inbox(({ rematches, opponents }) => rematches.length === 1 && opponents[0].online);

    await doomed.kill();
    await lobby(({ online, open }) => online === 1 && open.length === 0);
    await inbox(({ opponents }) => !opponents[0].online);
    await site.skip(46_000);
    expect(idsOf((await inbox(({ rematches }) => rematches.length === 0)).challenges)).toEqual([id]);
    expect((await ming.ask('match:accept', { id })).status).toBe('playing');
  });
});
