import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';

describeOnBothStores('matches that cannot come about', (kind) => {
  for (const blocked of [false, true])
    test(`a challenge to a deleted player is cancelled (blocked: ${blocked})`, async () => {
      const { ada, ming } = await twoOnSite(kind);
      await ming.ask('player:block', { id: ada.id, blocked });
      const { id } = await ada.ask('match:create', { game: 'bulls', challenge: ming.id });
      await ming.ask('player:delete');
      expect((await ada.sees(id, ({ result }) => result)).result.reason).toBe('aborted');
    });

  test('to a blocked player, the blocker’s open match does not exist', async () => {
    const { site, ada, ming } = await twoOnSite(kind);
    await ming.ask('player:block', { id: ada.id, blocked: true });
    const other = await site.connect();
    const [blockedLobby, otherLobby] = await Promise.all(
      [ada, other].map((each) => watchTopic(each, 'lobby')),
    );
    const hidden = await ming.ask('match:create', { game: 'bulls', open: true });
    const shown = await other.ask('match:create', { game: 'bulls', open: true });
    await otherLobby(({ open }) => open.length === 2);
    await blockedLobby(({ open }) => idsOf(open).includes(shown.id));
    expect(JSON.stringify(ada.frames)).not.toContain(hidden.id);

    for (const request of ['match:watch', 'match:accept'])
      expect(await ada.send(request, hidden)).toEqual(await ada.send(request, { id: 'zzzzzzzz' }));
    expect(await ada.send('match:join', hidden)).toEqual(
      await ada.send('match:join', { invite: 'zzzzzzzz' }),
    );
    await ming.ask('player:block', { id: ada.id, blocked: false });
    await blockedLobby(({ open }) => open.length === 2);
  });
});
