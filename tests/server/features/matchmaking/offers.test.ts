import { hostWins } from '../../../support/duel.ts';
import { startDuel } from '../../../support/player.ts';
import { test } from '../../../support/side-by-side.ts';
import { twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { idsOf, watchTopic } from '../../../support/topics.ts';

const DAY_MS = 86_400_000;
const SLOW = { game: 'bulls', clock: { daysPerMove: 3 } };
const inboxOf = async (player) => (await player.send('inbox:watch')).inbox;

describeOnBothStores('offers that wait', (kind) => {
  test('a slow invitation or challenge waits 14 days, and a live one a day', async () => {
    const { ada, ming, skip } = await twoOnSite(kind);
    const requests = [SLOW, { ...SLOW, challenge: ming.id }, { game: 'bulls' }];
    const made = [];
    for (const request of requests) made.push(await ada.ask('match:create', request));
    const now = () => Promise.all(made.map(({ id }) => ada.ask('match:watch', { id })));
    await skip(14 * DAY_MS - 60_000);
    expect((await now()).map(({ status }) => status)).toEqual(['waiting', 'waiting', 'over']);
    await skip(60_000);
    expect((await now()).map(({ aborted }) => aborted.cause)).toEqual(Array(3).fill('unanswered'));
  });

  test('a slow rematch offer outlasts its maker’s queueing, other duels and absence', async () => {
    const { site, ada, ming, skip } = await twoOnSite(kind);
    const id = await hostWins(ada, ming, SLOW);
    await ada.ask('match:rematch', { id });
    await ada.ask('queue:join', { game: 'snake' });
    await startDuel(ada, await site.connect());
    ada.close();
    await ming.sees(id, (view) => !view.seats[0].online);
    await skip(14 * DAY_MS - 60_000);
    expect(idsOf((await inboxOf(ming)).rematches)).toEqual([id]);
    expect((await ming.ask('match:rematch', { id })).rematch.next).toEqual(expect.any(String));
  });

  for (const [when, happen] of [
    ['after 14 days', ({ skip }) => skip(14 * DAY_MS)],
    ['with its maker’s deletion', ({ ada }) => ada.send('player:delete')],
  ])
    test(`a slow rematch offer lapses ${when}`, async () => {
      const parts = await twoOnSite(kind);
      const { ada, ming } = parts;
      const id = await hostWins(ada, ming, SLOW);
      await ada.ask('match:rematch', { id });
      await ming.sees(id, (view) => view.rematch.asked[0]);
      await happen(parts);
      expect((await ming.sees(id, (view) => !view.rematch.asked[0])).rematch.next).toBeNull();
    });

  test('challenges that cross make one match, even at one instant or sent again', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const cross = () =>
      Promise.all([
        ada.ask('match:create', { game: 'bulls', challenge: ming.id, actionId: 'a' }),
        ming.ask('match:create', { game: 'bulls', challenge: ada.id, actionId: 'b' }),
      ]);
    const ids = idsOf([...(await cross()), ...(await cross())]);
    expect(new Set(ids).size).toBe(1);
    for (const player of [ada, ming])
      expect(await inboxOf(player)).toMatchObject({
        matches: [{ id: ids[0], status: 'playing' }],
        challenges: [],
      });
  });

  test('a challenge on other terms accepts nothing', async () => {
    const { ada, ming } = await twoOnSite(kind);
    const { id } = await ada.ask('match:create', { game: 'bulls', challenge: ming.id });
    expect(await ming.ask('match:create', { ...SLOW, challenge: ada.id })).toMatchObject({
      status: 'waiting',
    });
    expect(idsOf((await inboxOf(ming)).challenges)).toEqual([id]);
  });

  test('twenty blocked challengers leave a friend’s challenge in the inbox', async () => {
    const { site, ada, ming } = await twoOnSite(kind, { LIMITS: 'off' });
    const challenge = { game: 'bulls', challenge: ming.id };
    const { id } = await ada.ask('match:create', challenge);
    for (let count = 0; count < 20; count++) {
      const pest = await site.connect();
      await pest.ask('match:create', challenge);
      await ming.ask('player:block', { id: pest.id, blocked: true });
    }
    const inbox = await watchTopic(ming, 'inbox');
    expect(idsOf((await inbox()).challenges)).toEqual([id]);
  });

  test('the terms say when the pair’s rated matches of the day are used up', async () => {
    const { site, ada, ming } = await twoOnSite(kind, { LIMITS: 'off' });
    const told = [];
    while (told.length < 10) {
      const id = await startDuel(ada, ming);
      await ada.ask('match:abort', { id });
      told.push((await site.api(`matches/${id}/terms`)).terms.rematchRated);
    }
    expect(told).toEqual([...Array(9).fill(true), false]);
  });
});
