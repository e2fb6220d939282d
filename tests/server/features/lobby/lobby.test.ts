import { codeOf } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { watchTopic } from '../../../support/topics.ts';

describeOnBothStores('the lobby', (kind) => {
  test('the lobby counts each player once, and shows queues, open matches of connected hosts, and live ones', async () => {
    const { site, far, ada, ming } = await twoOnSite(kind);
    const lobby = await watchTopic(ming, 'lobby');
    const secondTab = await ada.again(far.url);
    const { id } = await ada.ask('match:create', { game: 'gomoku', open: true, listed: true });
    await ada.ask('match:create', { game: 'gomoku' });
    await ming.ask('queue:join', { game: 'snake' });
    const seen = await lobby(({ open, queues }) => open.length > 0 && queues.length > 0);
    expect(seen).toMatchObject({
      online: 2,
      queues: [{ game: 'snake', waiting: 1 }],
      open: [{ id }],
      live: [],
    });
    expect(JSON.stringify(seen)).not.toContain(ada.view(id).invite);

    ada.close();
    secondTab.close();
    await lobby(({ online, open }) => online === 1 && open.length === 0);
    const back = await ada.again();
    await lobby(({ open }) => open.length === 1);
    expect(await codeOf(back.send('match:accept', { id }))).toBe('forbidden');

    const third = await site.connect();
    const acks = await Promise.all([ming, third].map((player) => player.send('match:accept', { id })));
    expect(acks.map(({ error }) => error?.code).sort()).toEqual(['seat_taken', undefined]);
    await lobby(({ open, live }) => open.length === 0 && live[0]?.id === id);
    expect((await [ming, third][acks.findIndex(({ ok }) => ok)].ask('match:accept', { id })).you).toBe(1);
  });
});
