import { guess, openDuel, SECRETS } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { watchTopic } from '../../../support/topics.ts';

describeOnBothStores('the inbox', (kind) => {
  test('the inbox follows the name, the queue, and whose move it is', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const home = await ming.again(ada.url);
    const inbox = await watchTopic(home, 'inbox');
    expect(await inbox()).toMatchObject({
      player: { name: '小明' },
      queued: null,
      matches: [],
      challenges: [],
      rematches: [],
    });
    await ming.ask('player:rename', { name: 'Ming' });
    await ming.ask('queue:join', { game: 'snake' });
    const { queued } = await inbox((view) => view.player.name === 'Ming' && view.queued);
    expect(queued).toEqual({ game: 'snake', preset: 'classic' });

    const id = await openDuel(ada, ming);
    await inbox(({ matches }) => matches[0]?.id === id && matches[0].seats[1].toAct);
    await ming.act(id, guess('0123'));
    await inbox(({ matches }) => !matches[0].seats[1].toAct);
    await ada.act(id, guess('4567'));
    await inbox(({ matches }) => matches[0].seats[1].toAct);
    await ada.ask('match:resign', { id });
    await ada.ask('match:rematch', { id });
    await inbox(({ matches, rematches }) => matches.length === 0 && rematches[0]?.id === id);
    for (const code of SECRETS)
      expect(JSON.stringify(home.events('inbox:update'))).not.toContain(`"${code}"`);
  });
});
