import { get } from 'node:http';
import { guess, openDuel, playRound, twoPlayers } from '../../../support/duel.ts';
import { getJson } from '../../../support/player.ts';
import { startSite } from '../../../support/site.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
/** Far cheaper than `fetch`. */
const statusOf = (url) =>
  new Promise((resolve) => get(url, (response) => resolve(response.resume().statusCode)));
const codes = (acks) => acks.map((ack) => ack.error?.code ?? 'ok');

test('a class of 40 on one address all get in, and a flood limits only its sender', async () => {
  const site = await startSite('sqlite', {}, { limitClock: () => 0 });
  const [rogue, ada, ming] = await times(40, () => site.connect());
  const id = await openDuel(ada, ming);
  const flood = await times(300, () => rogue.send('nonsense'));
  expect(codes(flood.slice(0, 60))).toEqual(Array(60).fill('bad_request'));
  const refused = flood.filter((ack) => ack.error.code === 'rate_limited');
  expect(refused).toHaveLength(240);
  expect(refused[0].error.retryAfterMs).toBeGreaterThan(0);
  await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
});

test('an outside bot at 25 requests a second is never throttled', async () => {
  let now = 0;
  const site = await startSite('sqlite', {}, { limitClock: () => now });
  const bot = await site.connect({ bot: true });
  const acks = await times(59, () => bot.send('queue:leave'));
  for (now = 40; now <= 8000; now += 40) acks.push(await bot.send('queue:leave'));
  expect(new Set(codes(acks))).toEqual(new Set(['ok']));
});

test('a player has 20 unfinished matches, and starts 30 a minute', async () => {
  const site = await startSite();
  const ada = await site.connect();
  const create = () => ada.send('match:create', { game: 'bulls' });
  const first = await times(21, create);
  expect(codes(first)).toEqual([...Array(20).fill('ok'), 'rate_limited']);
  await times(15, (index) => ada.ask('match:resign', { id: first[index].match.id }));
  const second = await times(11, create);
  expect(codes(second)).toEqual([...Array(10).fill('ok'), 'rate_limited']);
  expect(second[10].error.message).toMatch(/30 matches a minute/);
  expect((await ada.send('queue:join', { game: 'bulls' })).error.code).toBe('rate_limited');
});

test('past 50 followed matches, a connection drops its oldest finished one, or else its oldest spectated', async () => {
  const site = await startSite();
  const hosts = await times(3, () => site.connect());
  const ids = (await times(52, (index) => hosts[index % 3].ask('match:create', { game: 'bulls' }))).map(
    ({ id }) => id,
  );
  await hosts[0].ask('match:resign', { id: ids[9] });
  const fan = await site.connect();
  for (const id of ids) await fan.ask('match:watch', { id });
  const counts = await times(52, async (index) => (await site.api(`matches/${ids[index]}`)).match.spectators);
  expect(counts.flatMap((count, index) => (count === 0 ? [index] : []))).toEqual([0, 9]);
});

test('an address makes 600 guests, those it has still get in, and only a trusted proxy’s header counts', async () => {
  const site = await startSite('sqlite', { TRUST_PROXY: '1' });
  const from = (addresses, auth = {}) =>
    site.connect(auth, { extraHeaders: { 'x-forwarded-for': addresses } });
  let guests;
  for (let batch = 0; batch < 6; batch++) {
    guests = await times(100, (index) => from(`spoofed-${batch}-${index}, school`));
    for (const guest of guests) guest.close();
  }
  await expect(from('school')).rejects.toMatchObject({
    data: { code: 'rate_limited', retryAfterMs: expect.any(Number) },
  });
  expect((await from('school', { token: guests[0].welcome.token })).id).toBe(guests[0].id);
  expect((await from('home')).welcome.protocol).toBe(1);
});

test('the API has a generous limit per address, which leaves pages and play alone', async () => {
  const site = await startSite('sqlite', {}, { limitClock: () => 0 });
  const [ada, ming] = await twoPlayers(site);
  const statuses = new Set();
  await times(10, async () => {
    for (let count = 0; count < 600; count++) statuses.add(await statusOf(`${site.url}api/games`));
  });
  expect([...statuses]).toEqual([200]);
  const over = await getJson(site.url, 'api/site');
  expect([over.status, over.body.error.code, Number(over.headers.get('retry-after')) > 0]).toEqual([
    429,
    'rate_limited',
    true,
  ]);
  expect((await fetch(site.url)).status).toBe(200);
  await openDuel(ada, ming);
});

test('an address’s anonymous watchers share one limit, which leaves its players and other addresses alone', async () => {
  let now = 0;
  const site = await startSite('sqlite', { TRUST_PROXY: '1' }, { limitClock: () => now });
  const from = (address, auth) => site.connect(auth, { extraHeaders: { 'x-forwarded-for': address } });
  const ada = await from('school', {});
  const { id } = await ada.ask('match:create', { game: 'bulls' });
  const [late, ...frames] = await times(21, () => from('school', { anonymous: true }));
  const answers = new Set();
  for (const frame of frames)
    for (const code of codes(await times(300, () => frame.send('match:unwatch', { id })))) answers.add(code);
  expect([...answers]).toEqual(['ok']);

  const watch = (watcher) => watcher.send('match:watch', { id });
  expect((await watch(late)).error).toMatchObject({ code: 'rate_limited', retryAfterMs: 4 });
  expect(codes([await watch(ada), await watch(await from('home', { anonymous: true }))])).toEqual([
    'ok',
    'ok',
  ]);
  now = 4;
  expect(codes([await watch(late), await watch(late)])).toEqual(['ok', 'rate_limited']);
});
