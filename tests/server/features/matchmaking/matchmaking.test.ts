import fc from 'fast-check';
import { pairUp } from '../../../../server/features/matchmaking/pairing.ts';
import { hostWins, playRound, secret, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { test } from '../../../support/side-by-side.ts';
import { startSite } from '../../../support/site.ts';
import { describeOnBothStores } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

const matched = (player, count = 1) => eventually(() => player.events('queue:matched')[count - 1]?.id);

describeOnBothStores('matchmaking', (kind) => {
  test('an invitation outlasts its host’s connection, and a preview takes no seat', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await Promise.all([site.connect({ name: '"><b>$&' }), site.connect()]);
    const { id, invite } = await ada.ask('match:create', { game: 'bulls' });
    ada.close();
    await site.skip(180_000);
    const page = await (await fetch(`${site.url}join/${invite}`)).text();
    expect(page).toContain('content="&#34;&#62;&#60;b&#62;$&#38; invites you');
    expect((await site.api(`invites/${invite.toUpperCase()}`)).match).toMatchObject({
      id,
      status: 'waiting',
      you: null,
    });

    await ming.ask('match:watch', { id });
    expect(await ming.ask('match:join', { invite })).toMatchObject({ you: 1, spectators: 0 });
    const back = await ada.again();
    expect(back.welcome.matches).toEqual([id]);
    expect(await back.ask('match:join', { invite })).toMatchObject({ you: 0, status: 'playing' });
  });

  test('of two who join together one is seated, and no public id lets anybody play', async () => {
    const site = await startSite(kind);
    const [ada, ...guests] = await Promise.all([site.connect(), site.connect(), site.connect()]);
    const { id, invite } = await ada.ask('match:create', { game: 'bulls' });
    expect((await guests[0].send('match:join', { invite: id })).error.code).toBe('not_found');
    const acks = await Promise.all(guests.map((guest) => guest.send('match:join', { invite })));
    expect(acks.filter((ack) => !ack.ok)).toMatchObject([{ error: { code: 'seat_taken', id } }]);
    const late = guests[acks.findIndex((ack) => !ack.ok)];
    expect((await late.act(id, secret('0123'))).error.code).toBe('not_seated');
    await expect(site.connect({ token: ada.id })).rejects.toMatchObject({ data: { code: 'unknown_token' } });
  });

  test('an invitation can be cancelled, and expires after a day', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const cancelled = await ada.ask('match:create', { game: 'bulls' });
    const expiring = await ada.ask('match:create', { game: 'bulls' });
    expect((await ada.ask('match:resign', cancelled)).result.reason).toBe('aborted');
    await site.skip(24 * 3_600_000);
    expect((await ada.sees(expiring.id, (view) => view.result)).result.reason).toBe('aborted');
    for (const { invite } of [cancelled, expiring])
      expect((await ming.send('match:join', { invite })).error.code).toBe('match_over');
    expect((await ada.again()).welcome.matches).toEqual([]);
  });

  test('a create that is sent again makes one match', async () => {
    const site = await startSite(kind);
    const ada = await site.connect();
    const tabs = [ada, await ada.again()];
    const [first, second] = await Promise.all(
      tabs.map((tab) => tab.ask('match:create', { game: 'bulls', actionId: 'x' })),
    );
    expect(second.id).toBe(first.id);
    expect((await ada.again()).welcome.matches).toEqual([first.id]);
  });

  test('quick match pairs people with people and bots with bots, and repeats itself in the opening', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    const bots = [await site.connect({ bot: true }), await site.connect({ bot: true })];
    await ada.ask('queue:join', { game: 'bulls', preset: 'beginner' });
    await ada.ask('queue:join', { game: 'bulls' });
    await bots[0].ask('queue:join', { game: 'bulls' });
    expect((await ada.again()).welcome.queued).toEqual({ game: 'bulls', preset: 'standard' });
    expect((await site.api('queue')).queues).toEqual([{ game: 'bulls', preset: 'standard', waiting: 1 }]);
    for (const player of [bots[1], ming]) await player.ask('queue:join', { game: 'bulls' });

    const id = await matched(ada);
    expect(await matched(ming)).toBe(id);
    expect(await bots[0].ask('match:watch', { id: await matched(bots[1]) })).toMatchObject({
      you: 0,
      rated: false,
    });
    const view = await ada.ask('match:watch', { id });
    expect(view.rated).toBe(true);
    expect(view.openingMs).toBeLessThanOrEqual(60_000);
    await ada.ask('queue:join', { game: 'bulls' });
    expect(await matched(ada, 2)).toBe(id);
    expect((await site.api('queue')).queues).toEqual([]);
    expect((await site.api('matches/live')).matches).toHaveLength(2);

    await ming.ask('match:watch', { id });
    await playRound(id, [ada, ming], SECRETS.map(secret));
    await ada.ask('queue:join', { game: 'bulls' });
    expect((await site.api('queue')).queues).toHaveLength(1);
  });

  test('far-apart ratings meet after 10 s, and a player with no connection leaves the queue', async () => {
    const site = await startSite(kind);
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    const gone = await site.connect();
    await gone.ask('queue:join', { game: 'bulls' });
    gone.close();
    await eventually(async () => (await site.api('queue')).queues.length === 0);
    for (const player of [ada, ming]) await player.ask('queue:join', { game: 'bulls' });
    expect((await site.api('queue')).queues).toMatchObject([{ waiting: 2 }]);
    await site.skip(10_000);
    expect(await matched(ada)).toBe(await matched(ming));
  });
});

const ticket = (rating, since = 0, more = {}) => ({
  playerId: `${rating}`,
  game: 'g',
  preset: 'p',
  bot: false,
  rating,
  since,
  ...more,
});
const pairsOf = (tickets, now) => pairUp(tickets, now).map((pair) => pair.map(({ rating }) => rating));

test('the closest ratings are paired first, within a gap that starts at 100', () => {
  expect(pairsOf([ticket(1500), ticket(1560), ticket(1570), ticket(1600)], 0)).toEqual([
    [1560, 1570],
    [1500, 1600],
  ]);
  expect(pairsOf([ticket(1500), ticket(1601)], 0)).toEqual([]);
  expect(pairsOf([ticket(1500, 9000), ticket(3000)], 10_000)).toEqual([[3000, 1500]]);
});

test('after 10 s at most one ticket of a kind is left, and none is paired twice or with another kind', () => {
  const arbitrary = fc.record({
    rating: fc.integer({ min: 0, max: 3000 }),
    preset: fc.constantFrom('p', 'q'),
    bot: fc.boolean(),
  });
  const kindOf = ({ preset, bot }) => `${preset} ${bot}`;
  fc.assert(
    fc.property(fc.array(arbitrary, { maxLength: 40 }), (requests) => {
      const tickets = requests.map((queueRequest) => ticket(queueRequest.rating, 0, queueRequest));
      const pairs = pairUp(tickets, 10_000);
      const paired = new Set(pairs.flat());
      expect(paired.size).toBe(pairs.length * 2);
      expect(pairs.filter(([a, b]) => kindOf(a) !== kindOf(b))).toEqual([]);
      const left = tickets.filter((each) => !paired.has(each)).map(kindOf);
      expect(new Set(left).size).toBe(left.length);
    }),
    { seed: 6 },
  );
});
