import { hostWins } from '../../../support/duel.ts';
import { codeOf } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';

const DAY_MS = 86_400_000;

describeOnBothStores('challenges', (kind) => {
  test('a challenge waits for its player, once for each pair, and only they can answer it', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind);
    const challenge = (more = {}) => ada.ask('match:create', { game: 'bulls', challenge: ming.id, ...more });
    ming.close();
    const first = await challenge();
    expect(first).toMatchObject({ status: 'waiting', challenged: { id: ming.id, name: '小明' } });
    expect(first.invite).toBeUndefined();
    expect((await challenge()).id).toBe(first.id);
    const { id } = await challenge({ game: 'gomoku' });
    await ada.sees(first.id, (view) => view.result?.reason === 'aborted');

    const back = await ming.again();
    const inbox = await watchTopic(back, 'inbox');
    expect([back.welcome.matches, idsOf((await inbox()).challenges)]).toEqual([[], [id]]);
    const stranger = await site.connect();
    for (const request of ['match:accept', 'match:decline'])
      for (const player of [stranger, ada])
        expect(await codeOf(player.send(request, { id }))).toBe('forbidden');
    await back.ask('match:decline', { id });
    await back.ask('match:decline', { id });
    await ada.sees(id, (view) => view.declined && view.result.reason === 'aborted');
    expect(await codeOf(back.send('match:accept', { id }))).toBe('match_over');

    const expiring = await challenge();
    await inbox(({ challenges }) => challenges[0]?.id === expiring.id);
    await skip(DAY_MS);
    await inbox(({ challenges }) => challenges.length === 0);
    const taken = await challenge();
    expect(await back.ask('match:accept', { id: taken.id })).toMatchObject({
      status: 'playing',
      you: 1,
      rated: true,
    });
    expect(await codeOf(back.send('match:decline', { id: taken.id }))).toBe('seat_taken');
    await inbox(({ challenges, matches }) => challenges.length === 0 && matches[0]?.id === taken.id);
  });

  test('a challenge or open match that makes no sense is refused, and an invitation cannot be taken by its id', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const create = (more) => codeOf(ada.send('match:create', { game: 'bulls', ...more }));
    for (const more of [
      { challenge: ada.id },
      { challenge: ming.id, open: true },
      { open: true, opponent: 'bot' },
      { challenge: ming.id, opponent: 'none' },
    ])
      expect(await create(more)).toBe('bad_request');
    for (const challenge of ['nobody', 'bot-easy', '']) expect(await create({ challenge })).toBe('not_found');
    const { id } = await ada.ask('match:create', { game: 'bulls' });
    expect(await codeOf(ming.send('match:accept', { id }))).toBe('forbidden');
  });
});

test('the terms say what will hold for the one who joins', async () => {
  const { site, ada, ming } = await twoOnSite('sqlite', { RATE_LIMIT: 'off' });
  const terms = async (request, player) => {
    const { id } = await ada.ask('match:create', { game: 'bulls', ...request });
    return (await site.api(`matches/${id}/terms?player=${player.id}`)).terms;
  };
  expect(await terms({ listed: true }, ming)).toEqual({ rated: true, listed: true, claimable: true });
  expect(await terms({ clock: null }, ming)).toEqual({ rated: false, listed: false, claimable: true });
  expect(await terms({ game: 'snake' }, await site.connect({ bot: true }))).toMatchObject({
    rated: false,
    claimable: false,
  });
  for (let count = 0; count < 10; count++) await hostWins(ada, ming);
  expect([(await terms({}, ming)).rated, (await terms({}, await site.connect())).rated]).toEqual([
    false,
    true,
  ]);
});
