import { DAY_MS, HOUR_MS } from '../../../../shared/time.ts';
import { closeSite, connectAdmin } from '../../../support/admin.ts';
import { guess, openDuel, playRound, secret, SECRETS, twoPlayers } from '../../../support/duel.ts';
import { codeOf, startDuel } from '../../../support/player.ts';
import { emptyStore, runCli } from '../../../support/processes.ts';
import { allSent, claimsOf, newBrowser, startPushService } from '../../../support/push.ts';
import { linesOf, startReceiver } from '../../../support/receiver.ts';
import { test } from '../../../support/side-by-side.ts';
import { serve, startSite, twoOnSite } from '../../../support/site.ts';
import { describeOnBothStores, describeWith } from '../../../support/suites.ts';
import { organise } from '../../../support/tournament.ts';
import { eventually } from '../../../support/waiting.ts';

const SLOW = { game: 'bulls', clock: { daysPerMove: 2 } };
const challenge = (from, to) => from.ask('match:create', { game: 'bulls', challenge: to.id });
const subscribersOf = async (site, { id }) => (await site.app.store.read('push-subscribers', [id]))[0];
const hasFailed = (site, times = 1) =>
  eventually(async () => (await linesOf(site, 'notifications')).some(({ failures }) => failures >= times));

async function twoWithService(kind = 'sqlite') {
  const service = await startPushService();
  return { service, ...(await twoOnSite(kind, service.settings)) };
}

describeOnBothStores('notifications', (kind) => {
  test('a slow match tells of each move, of low time and of its result, in the subscriber’s language', async () => {
    const { service, site, ada, ming, skip } = await twoWithService(kind);
    const phone = await service.subscribe(ming, 'zh-CN');
    const id = await startDuel(ada, ming, SLOW);
    const first = await phone.gets(1);
    expect(first).toEqual({
      kind: 'your_move',
      title: expect.stringMatching(/^\p{Script=Han}+$/u),
      body: expect.stringContaining('Ada'),
      url: expect.stringMatching(new RegExp(`^http://127.0.0.1:\\d+/m/${id}$`)),
      badge: 1,
    });

    await ming.ask('push:subscribe', { subscription: phone.subscription, language: 'en' });
    await playRound(id, [ada, ming], SECRETS.map(secret));
    expect(await phone.gets(2)).toEqual({ ...first, title: 'Your move', body: 'Against Ada' });
    await ada.act(id, guess('0123'));
    await allSent(site);
    await skip(35 * HOUR_MS);
    await allSent(site);
    expect(phone.taken()).toHaveLength(2);
    await skip(1.5 * HOUR_MS);
    expect(await phone.gets(3)).toMatchObject({ kind: 'low_time', title: 'Under 12 hours left to move' });
    await allSent(site);
    await skip(12 * HOUR_MS);
    expect(await phone.gets(4)).toMatchObject({ kind: 'result', title: 'You lost on time' });

    const headers = phone.tries().map((each) => each.headers);
    expect([...new Set(headers.map(({ topic }) => topic))]).toEqual([expect.stringMatching(/^[\w-]{32}$/)]);
    expect(headers[0]).toMatchObject({
      'content-encoding': 'aes128gcm',
      ttl: expect.stringMatching(/^\d+$/),
    });
    const { pushKey } = await site.api('site');
    expect(claimsOf(headers[0].authorization, pushKey)).toMatchObject({ aud: service.origin });
  });

  test('nobody is told who has a page in view, on any server', async () => {
    const { service, site, ming } = await twoWithService(kind);
    const phone = await service.subscribe(ming);
    const laptop = await ming.again(site.url);
    async function isTold() {
      const before = phone.taken().length;
      await challenge(await site.connect(), ming);
      await allSent(site);
      return phone.taken().length > before;
    }
    await eventually(() => site.app.store.hasPageInView(ming.id));
    expect(await isTold()).toBe(false);
    await laptop.ask('push:visible', { visible: false });
    expect(await isTold()).toBe(true);
    await ming.ask('push:visible', { visible: true });
    expect(await isTold()).toBe(false);
    ming.close();
    await eventually(async () => !(await site.app.store.hasPageInView(ming.id)));
    expect(await isTold()).toBe(true);
  });
});

test('a live duel gives one as it starts and none a move, and then its result and a rematch offer', async () => {
  const { service, site, ada, ming } = await twoWithService();
  const phone = await service.subscribe(ming);
  const { id } = await challenge(ada, ming);
  expect(await phone.gets(1)).toMatchObject({ kind: 'challenge', title: 'Ada challenges you' });
  await ming.ask('match:accept', { id });
  expect(await phone.gets(2)).toMatchObject({ kind: 'your_move', title: 'Your match has begun' });
  await allSent(site);
  await playRound(id, [ada, ming], SECRETS.map(secret));

  const commit = site.app.store.commit.bind(site.app.store);
  const moves = [];
  site.app.store.commit = (changes) => (
    changes.matches[0]?.entries.length && moves.push(changes),
    commit(changes)
  );
  await playRound(id, [ada, ming], [guess('0123'), guess('0123')]);
  expect(new Set(moves.flatMap(Object.keys))).toEqual(new Set(['matches']));

  await playRound(id, [ada, ming], [guess(SECRETS[1]), guess('4567')]);
  expect(await phone.gets(3)).toMatchObject({ kind: 'result', title: 'You lost your match' });
  await ada.ask('match:rematch', { id });
  expect(await phone.gets(4)).toMatchObject({ kind: 'challenge', title: 'Ada wants a rematch' });
});

test('whoever subscribes with their time already running is told when it is low, and only once', async () => {
  const { service, site, ada, ming, skip } = await twoWithService();
  const id = await openDuel(ada, ming, SLOW);
  const phone = await service.subscribe(ming);
  await skip(1.9 * DAY_MS);
  expect(await phone.gets(1)).toMatchObject({ kind: 'low_time' });
  await allSent(site);
  expect(await ada.act(id, guess('0123'))).toMatchObject({ ok: true });
  await allSent(site);
  expect(phone.taken()).toHaveLength(1);
});

test('a message counts the duels that wait for a move, and no other match', async () => {
  const { service, ada, ming } = await twoWithService();
  const ids = [];
  while (ids.length < 3) ids.push(await openDuel(ada, ming, SLOW));
  await ming.act(ids[0], guess('0123'));
  await ming.ask('match:create', { game: 'bulls', opponent: 'none' });
  const phone = await service.subscribe(ming);
  await challenge(ada, ming);
  expect(await phone.gets(1)).toMatchObject({ kind: 'challenge', badge: 2 });
});

test('a class’s match names neither the class nor anybody in it', async () => {
  const service = await startPushService();
  const site = await startSite('sqlite', service.settings);
  const cup = await organise(site, 0, { name: 'Year 5', roster: ['Ann', 'Ben'] });
  const pupils = await twoPlayers(site);
  const { standings } = await cup.view();
  for (const [index, { entrant }] of standings.entries())
    await pupils[index].ask('tournament:join', { code: cup.code, entrant });
  const phone = await service.subscribe(pupils[1]);
  await cup.ask('start');
  const { url, ...words } = await phone.gets(1);
  expect(words).toEqual({
    kind: 'your_move',
    title: 'Your match has begun',
    body: 'Open it to see the match.',
    badge: 1,
  });
  expect(url).toBe(`${site.url}m/${(await cup.seated())[0].match}`);
});

test('while the service fails, what is no longer true is dropped, and newer news replaces older', async () => {
  const { service, site, ada, ming, skip } = await twoWithService();
  const phone = await service.subscribe(ming);
  service.answer = () => [503];
  const withdrawn = await challenge(ada, ming);
  await hasFailed(site);
  await ada.ask('match:abort', withdrawn);
  const [answered, resigned] = [await openDuel(ada, ming, SLOW), await openDuel(ada, ming, SLOW)];
  await ming.act(answered, guess('0123'));
  await ada.ask('match:resign', { id: resigned });
  await eventually(() => phone.tries().some(({ message }) => message.kind === 'result'));
  await eventually(async () =>
    (await linesOf(site, 'notifications')).every(({ heldUntil }) => heldUntil === 0),
  );

  service.answer = () => [201];
  await skip(HOUR_MS);
  await allSent(site);
  expect(phone.taken()).toMatchObject([{ title: 'You won your match', url: `${site.url}m/${resigned}` }]);
  const logs = site.logs.join('');
  expect(logs).toContain('push_failed');
  for (const text of [phone.path, ...Object.values(phone.subscription.keys)])
    expect(logs).not.toContain(text);
});

test('a service that says nothing holds up no other device, and a redirect is not followed', async () => {
  const { service, site, ada, ming } = await twoWithService();
  const elsewhere = await startReceiver();
  const devices = [await service.subscribe(ming)];
  while (devices.length < 3)
    devices.push(
      await service.subscribe(await site.connect({ transfer: (await ming.send('player:transfer')).code })),
    );
  const [silent, moved, sound] = devices;
  service.answer = ({ path }) =>
    path === silent.path ? null : path === moved.path ? [307, { location: elsewhere.origin }] : [201];
  await challenge(ada, ming);
  await sound.gets(1);
  await eventually(() => silent.tries().length > 0 && moved.tries().length > 0);
  await hasFailed(site);
  expect(elsewhere.posts).toEqual([]);
});

const gone =
  (status) =>
  async ({ service, ada, ming }) => {
    service.answer = () => [status];
    await challenge(ada, ming);
  };
const ENDINGS = {
  'turning it off': ({ ming }) => ming.ask('push:unsubscribe'),
  'signing out': ({ ming }) => ming.ask('player:sign-out'),
  'being signed out by another device': async ({ site, ming }) =>
    (await site.connect({ transfer: (await ming.send('player:transfer')).code })).ask('player:sign-out', {
      others: true,
    }),
  'a ban': ({ site, ming }) => site.command(['ban', ming.id]),
  expulsion: async ({ site, ming }) => {
    const admin = await connectAdmin(site);
    await closeSite(admin, true);
    await admin.ask('admin:expel', { id: ming.id });
  },
  deletion: ({ ming }) => ming.ask('player:delete'),
  'a 404': gone(404),
  'a 410': gone(410),
};
for (const [cause, end] of Object.entries(ENDINGS))
  test(`${cause} erases a subscription`, async () => {
    const two = await twoWithService();
    const { path } = await two.service.subscribe(two.ming);
    expect(await subscribersOf(two.site, two.ming)).toContain(path);
    await end(two);
    await eventually(async () => (await subscribersOf(two.site, two.ming)) === null);
  });

test('when a site turns to members, nobody else is told of things until they are let in again', async () => {
  const { service, site, ada, ming } = await twoWithService();
  const admin = await connectAdmin(site);
  const [kept, withheld] = [await service.subscribe(ada), await service.subscribe(ming)];
  const invite = await closeSite(admin);
  await eventually(() => ada.socket.disconnected && ming.socket.disconnected);
  const back = await site.connect({ token: ada.welcome.token, admission: await invite() });
  await back.ask('push:visible', { visible: false });
  for (const player of [ada, ming]) await challenge(admin, player);
  expect(await kept.gets(1)).toMatchObject({ kind: 'challenge' });
  await allSent(site);
  expect(withheld.tries()).toEqual([]);

  const last = await site.connect({ token: ming.welcome.token, admission: await invite() });
  await last.ask('push:visible', { visible: false });
  await challenge(back, ming);
  expect(await withheld.gets(1)).toMatchObject({ title: 'Ada challenges you' });
});

test('an endpoint that is not listed, or a key that is none, is refused and not stored', async () => {
  const { service, site, ming } = await twoWithService();
  const good = service.newDevice().subscription;
  for (const subscription of [
    newBrowser((await startReceiver()).origin).subscription,
    { ...good, endpoint: good.endpoint.padEnd(1025, 'x') },
    { ...good, keys: { ...good.keys, auth: 'short' } },
    { ...good, keys: { ...good.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } },
  ])
    expect(await codeOf(ming.send('push:subscribe', { subscription }))).toBe('bad_request');
  expect(await subscribersOf(site, ming)).toBeNull();
});

test('the key, the subscriptions and a reminder move with an export, even to a store that has a key', async () => {
  const { service, site, ada, ming } = await twoWithService();
  await openDuel(ada, ming, SLOW);
  const phone = await service.subscribe(ming);
  const { pushKey } = await site.api('site');
  const copy = await startSite('sqlite', service.settings);
  expect((await copy.api('site')).pushKey).not.toBe(pushKey);
  await copy.stop();
  await runCli(['import', '-'], copy.storeEnv, { input: await site.command(['export', '-']) });
  await copy.restart();
  await copy.skip(1.9 * DAY_MS);
  expect(await phone.gets(1)).toMatchObject({ kind: 'low_time' });
  expect(claimsOf(phone.tries()[0].headers.authorization, pushKey)).not.toBeNull();
});

describeWith(['redis'], 'several servers', () => {
  test('that start together make one key, and send each notification once', async () => {
    const service = await startPushService();
    const settings = { ...(await emptyStore('redis')), ...service.settings };
    const sites = await Promise.all([0, 1, 2].map(() => serve(settings)));
    const keys = await Promise.all(
      sites.map((site) => eventually(async () => (await site.api('site')).pushKey)),
    );
    expect(new Set(keys).size).toBe(1);

    const ming = await sites[0].connect();
    const phone = await service.subscribe(ming);
    const senders = await Promise.all([...sites, ...sites].map((site) => site.connect()));
    const matches = await Promise.all(senders.map((sender) => challenge(sender, ming)));
    await allSent(sites[0]);
    expect(
      phone
        .taken()
        .map(({ url }) => url)
        .sort(),
    ).toEqual(matches.map(({ id }) => `${sites[0].url}m/${id}`).sort());
  });
});
