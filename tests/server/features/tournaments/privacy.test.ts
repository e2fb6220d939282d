import { playRound, secret, SECRETS } from '../../../support/duel.ts';
import { codeOf } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';
import { eventually } from '../../../support/waiting.ts';

test('an unlisted tournament shows on no page or score, and a listed one shows its entrant names nowhere', async () => {
  const { site, ada, ming } = await twoOnSite('sqlite');
  const inbox = await watchTopic(ada, 'inbox');
  for (const listed of [false, true]) {
    const { tournament } = await ada.send('tournament:create', {
      name: 'Cup',
      format: 'knockout',
      game: 'bulls',
      listed,
    });
    await ada.ask('tournament:join', { code: tournament.code, name: 'Pupil One' });
    await ming.ask('tournament:join', { code: tournament.code, name: 'Pupil Two' });
    await ada.ask('tournament:start', { id: tournament.id });
    const { id } = await eventually(() => ada.events('tournament:paired')[Number(listed)]);
    for (const player of [ada, ming]) await player.ask('match:watch', { id });
    for (const request of ['match:abort', 'match:claim'])
      expect(await codeOf(ada.send(request, { id }))).toBe('forbidden');
    const shown = [await inbox(({ matches }) => matches[0]?.id === id), await site.api('matches/live')];
    await playRound(id, [ada, ming], SECRETS.map(secret));
    await ming.ask('match:resign', { id });

    const { matches } = await site.api(`players/${ada.id}/matches`);
    expect(idsOf(matches)).toEqual(listed ? [id] : []);
    expect((await site.api(`players/${ada.id}/versus/${ming.id}`)).games.bulls?.wins).toBe(
      listed ? 1 : undefined,
    );
    expect((await site.api(`players/${ada.id}/opponents`)).opponents).toEqual([]);
    expect(JSON.stringify([shown, matches])).not.toContain('Pupil');
    expect(await (await fetch(`${site.url}m/${id}`)).text()).not.toMatch(/Pupil|Ada|小明/);
    if (listed) await ming.ask('player:delete');
    expect(await codeOf(ada.send('match:rematch', { id }))).toBe('forbidden');
  }
});
