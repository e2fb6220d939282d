import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { connect as dial } from 'node:net';
import express from 'express';
import { Server } from 'socket.io';
import WebSocket from 'ws';
import { connect } from '../../../../client/sdk/index.ts';
import { accept } from '../../../../shared/protocol/errors.ts';
import { ROUTES } from '../../../../shared/protocol/routes.ts';
import { readConfig } from '../../../../server/core/base/config.ts';
import { ListAnswers } from '../../../../server/core/http/list-answers.ts';
import { limitTcpConnections } from '../../../../server/core/http/tcp-limit.ts';
import { tokenCookieRouter } from '../../../../server/core/http/token-cookie.ts';
import { countedAddress } from '../../../../server/core/limits/address.ts';
import { FairQueue } from '../../../../server/core/limits/fair-queue.ts';
import { Limits } from '../../../../server/core/limits/limits.ts';
import { Admission } from '../../../../server/core/socket/admission.ts';
import { Connections } from '../../../../server/core/socket/connections.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { guess, hostWins, openDuel, playRound, twoPlayers } from '../../../support/duel.ts';
import { getJson } from '../../../support/player.ts';
import { startSite } from '../../../support/site.ts';
import { eventually } from '../../../support/waiting.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const outcome = (connecting) =>
  connecting.then(
    () => 'ok',
    (error) => error.data?.code ?? error.message,
  );
const tally = (values) =>
  values.reduce((counts, value) => ({ ...counts, [value]: (counts[value] ?? 0) + 1 }), {});

async function bareSocket(site) {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
  onCleanup(() => socket.terminate());
  const frames: string[] = [];
  const upgraded = once(socket, 'upgrade');
  socket.on('error', () => {}).on('message', (frame) => frames.push(String(frame)));
  await eventually(() => frames.length > 0);
  return { socket, frames, tcp: (await upgraded)[0].socket };
}

test.each(['websocket', 'polling', 'polling, then websocket'])(
  'a flood over %s is closed after a few hundred refusals, and its backlog is dropped',
  async (transport) => {
    const site = await startSite('sqlite', {}, { limitClock: () => 0 });
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const rogue = await site.connect({}, { transports: transport.split(', then ') });
    await eventually(() => transport.endsWith(rogue.socket.io.engine.transport.name));
    const codes = [];
    for (let count = 0; count < 5000; count++)
      rogue.socket.emit('nonsense', (ack) => codes.push(ack.error.code));
    await eventually(() => !rogue.socket.connected);

    expect(tally(codes).bad_request).toBe(60);
    expect(tally(codes).rate_limited).toBeGreaterThan(200);
    expect(codes.length).toBeLessThan(1000);
    await expect(rogue.again()).rejects.toMatchObject({
      data: { code: 'rate_limited', retryAfterMs: 10_000 },
    });
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
  },
);

test.each(['directly', 'by an upgrade'])(
  'a flooder’s WebSocket, opened %s, is read no further',
  async (how) => {
    const admission = new Admission(new Limits(true, () => 0), new Connections(), 0);
    const http = createServer().listen(0, '127.0.0.1');
    const server = new Server(http);
    onCleanup(() => server.close());
    server.engine.on('connection', (engine) => admission.watch(engine));
    http.on('upgrade', (request) => admission.noteUpgrade(request));
    await once(http, 'listening');
    const url = `127.0.0.1:${http.address().port}/socket.io/?EIO=4`;
    const polled = how === 'directly' ? null : await (await fetch(`http://${url}&transport=polling`)).text();
    const session = polled ? `&sid=${JSON.parse(polled.slice(1)).sid}` : '';
    const socket = new WebSocket(`ws://${url}&transport=websocket${session}`).on('error', () => {});
    onCleanup(() => socket.terminate());
    const [[, tcp]] = await Promise.all([once(http, 'upgrade'), once(socket, 'open')]);
    if (polled) socket.send('5');
    // 4 MB of pongs. The limit is passed after a tenth of them.
    for (let count = 0; count < 4000; count++) socket.send('3'.padEnd(1000));
    await new Promise((resolve) => tcp.once('close', resolve));
    expect(tcp.bytesRead).toBeGreaterThan(400_000);
    expect(tcp.bytesRead).toBeLessThan(800_000);
  },
);

test('packets that are no requests count too, and one connection signs in once', async () => {
  const site = await startSite('sqlite', {}, { limitClock: () => 0 });
  const ponger = await bareSocket(site);
  for (let count = 0; count < 1000; count++) ponger.socket.send('3');
  await once(ponger.socket, 'close');

  const { socket, frames, tcp } = await bareSocket(site);
  // In one write, so that the second arrives while the first is under way.
  tcp.cork();
  for (let count = 0; count < 10; count++) socket.send('40');
  tcp.uncork();
  await eventually(() => frames.filter((frame) => /^4[04]/.test(frame)).length === 10);
  expect(frames.filter((frame) => frame.startsWith('40'))).toHaveLength(1);
});

test('a player has 20 connections, even if they come at once, and closing one makes room', async () => {
  const site = await startSite();
  const ada = await site.connect();
  expect(tally(await times(40, () => outcome(ada.again())))).toEqual({ ok: 19, rate_limited: 21 });
  expect(await outcome(site.connect())).toBe('ok');
  ada.close();
  await eventually(async () => (await outcome(ada.again())) === 'ok');
});

test('a client that was playing waits out a limit on connecting', async () => {
  const site = await startSite();
  const client = await connect({ url: site.url });
  onCleanup(() => client.close());
  const { token } = client.welcome;
  const events = [];
  for (const name of ['reconnecting', 'refused', 'welcome']) client.on(name, () => events.push(name));
  // Others take all the places while this one is away.
  client.socket.io.reconnectionDelay(60_000).reconnectionDelayMax(60_000).engine.close();
  await times(19, () => site.connect({ token }));
  const last = await eventually(() => site.connect({ token }).catch(() => undefined));
  client.socket.disconnect().connect();
  await once(client.socket, 'connect_error');
  last.close();
  await eventually(() => events.at(-1) !== 'reconnecting');
  expect(events.at(-1)).toBe('welcome');
});

test('an address has 3,000 connections, and a few more that are told so', () => {
  const admission = new Admission(new Limits(true), new Connections(), 0);
  const request = { socket: { remoteAddress: '192.0.2.1' }, headers: {} };
  const closers = [];
  const open = (count) => {
    const engine = { request, transport: {}, on: () => engine, once: (_, close) => closers.push(close) };
    for (let made = 0; made < count; made++) admission.watch(engine);
  };
  open(3000);
  expect(admission.admitAddress('192.0.2.1')).toBeUndefined();
  open(1);
  expect(admission.admitAddress('192.0.2.1').error.code).toBe('rate_limited');
  expect([admission.admitAddress('192.0.2.2'), admission.hasRoomFor(request)]).toEqual([undefined, true]);
  open(499);
  expect(admission.hasRoomFor(request)).toBe(false);
  for (const close of closers) close();
  expect([admission.admitAddress('192.0.2.1'), admission.hasRoomFor(request)]).toEqual([undefined, true]);
});

test('an address cannot hold TCP connections without end', async () => {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  limitTcpConnections(server, 3);
  onCleanup(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const { port } = server.address();
  const sockets = await times(5, () =>
    dial(port, '127.0.0.1')
      .on('error', () => {})
      .resume(),
  );
  await eventually(() => sockets.filter((socket) => socket.destroyed).length === 2);
  for (const socket of sockets) socket.destroy();
  const isServed = () =>
    new Promise((resolve) => get({ host: '127.0.0.1', port }, resolve).on('error', () => resolve(false)));
  await eventually(isServed);
});

test('RATE_LIMIT=off lifts the limits on connections and floods', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off' });
  const ada = await site.connect();
  expect(tally(await times(30, () => outcome(ada.again())))).toEqual({ ok: 30 });
  const acks = await times(1000, () => ada.send('nonsense'));
  expect(tally(acks.map((ack) => ack.error.code))).toEqual({ bad_request: 1000 });
});

test.each([
  ['203.0.113.7', '203.0.113.7'],
  ['203.0.113.7:51234', '203.0.113.7'],
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['::FFFF:cb00:7107', '203.0.113.7'],
  ['2001:db8:1:2:a:b:c:d', '2001:db8:1:2::/64'],
  ['[2001:0DB8:1:2::9]:443', '2001:db8:1:2::/64'],
  ['2001:db8::1:2:3:4:5', '2001:db8:0:1::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['unknown', 'unknown'],
])('%s is counted as %s', (address, counted) => {
  expect(countedAddress(address)).toBe(counted);
});

test('new guests from one /64 share a limit', async () => {
  const site = await startSite('sqlite', { TRUST_PROXY: '1' });
  const from = (address) => site.connect({}, { extraHeaders: { 'x-forwarded-for': address } });
  const outcomes = [];
  for (let batch = 0; batch < 30 && !outcomes.includes('rate_limited'); batch++)
    outcomes.push(
      ...(await times(100, (index) =>
        outcome(from(`2001:db8::${batch}:${index}`).then((guest) => guest.close())),
      )),
    );
  expect(tally(outcomes).ok).toBeGreaterThanOrEqual(600);
  expect(outcomes).toContain('rate_limited');
  expect(await outcome(from('2001:db8:0:1::1'))).toBe('ok');
});

test('requests for the token cookie from one /64 share a limit', async () => {
  const limit = new Limits(true, () => 0).steady(1, 2, 'Too many.');
  const router = tokenCookieRouter(readConfig({}), { steady: () => limit });
  const server = express().set('trust proxy', 1).use(router).listen(0, '127.0.0.1');
  onCleanup(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const statuses = [];
  for (const address of ['2001:db8::1', '2001:db8::2', '2001:db8::3', '2001:db8:0:1::1']) {
    const headers = { origin, 'content-type': 'application/json', 'x-forwarded-for': address };
    statuses.push((await fetch(origin, { method: 'POST', body: '{}', headers })).status);
  }
  expect(statuses).toEqual([200, 200, 429, 200]);
});

test('owners take turns, and a newcomer gets a place in a full queue', async () => {
  const queue = new FairQueue(1);
  const order = [];
  const jobs = ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'c1'].map((job) =>
    queue.run(job[0], () => order.push(job)),
  );
  expect([queue.isFullFor('a', 3, 100), queue.isFullFor('b', 3, 100)]).toEqual([true, false]);
  expect([queue.isFullFor('b', 3, 6), queue.isFullFor('d', 3, 6)]).toEqual([true, false]);
  await Promise.all([...jobs, queue.run('d', () => Promise.reject(new Error())).catch(() => {})]);
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', 'a4']);
  expect(await queue.run('a', () => 'still works')).toBe('still works');
});

test('an analysis does not wait behind all of another address’s', async () => {
  const site = await startSite('sqlite', { RATE_LIMIT: 'off', TRUST_PROXY: '1' });
  const [ada, ming] = await twoPlayers(site);
  const ids = await times(21, () => hostWins(ada, ming));
  const answered = [];
  const ask = (id, address) =>
    eventually(async () => {
      const init = { headers: { 'x-forwarded-for': address } };
      return (await getJson(site.url, `api/matches/${id}/analysis`, init)).status === 200;
    }).then(() => answered.push(address));
  const own = ids.pop();
  await Promise.all([...ids.map((id) => ask(id, '192.0.2.1')), ask(own, '192.0.2.2')]);
  expect(answered.indexOf('192.0.2.2')).toBeLessThan(10);
});

test('a popular page of a list is made ten times a second, and a queue of them has an end', async () => {
  let made = 0;
  const make = () => accept(++made);
  const lists = new ListAnswers(true);
  const answers = await times(50, () => lists.answer('live', 'a', make));
  expect([made, answers.at(-1).value]).toEqual([10, 10]);
  await eventually(async () => (await lists.answer('live', 'a', make)).value === 11);

  const pages = await times(1300, (page) => lists.answer(`page ${page}`, 'a', make));
  expect(tally(pages.map((page) => page.error?.code ?? 'ok'))).toEqual({ ok: 1202, rate_limited: 98 });

  const unlimited = new ListAnswers(false);
  expect(
    new Set((await times(1300, () => unlimited.answer('live', 'a', make))).map(({ value }) => value)).size,
  ).toBe(1300);
});

test('every route that reads a whole tournament waits its turn', () => {
  const paths = Object.keys(ROUTES).filter((path) => path.startsWith('tournaments'));
  expect(paths).toContain('tournaments/:id/report');
  expect(paths.filter((path) => !ROUTES[path].cost)).toEqual([]);
});

test('the live list is read from the store far less often than it is asked for', async () => {
  const site = await startSite();
  await openDuel(...(await twoPlayers(site)), { listed: true });
  const { store } = site.app;
  const rows = store.rows.bind(store);
  let reads = 0;
  store.rows = (list, page) => ((reads += Number(list === 'live')), rows(list, page));
  const pages = await times(200, () => site.api('matches/live?limit=100'));
  expect(pages.every(({ matches }) => matches.length === 1)).toBe(true);
  expect(reads).toBeLessThan(100);
});
