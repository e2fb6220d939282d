import { once } from 'node:events';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { Redis } from 'ioredis';
import { onCleanup, scratchFolder } from '../../../support/cleanup.ts';
import { guess, openDuel, playRound, twoPlayers } from '../../../support/duel.ts';
import { getJson } from '../../../support/player.ts';
import { CLI, freePort, Process, runCli, spawnServer, startRedis } from '../../../support/processes.ts';
import { startRelay } from '../../../support/relay.ts';
import { test, testAlone } from '../../../support/side-by-side.ts';
import { serve } from '../../../support/site.ts';
import { describeWith } from '../../../support/suites.ts';
import { eventually } from '../../../support/waiting.ts';

async function redisWithClient(flags: string[] = []) {
  const { url } = await startRedis('always', undefined, flags);
  const client = new Redis(url, { enableReadyCheck: false }).on('error', () => {});
  onCleanup(() => client.disconnect());
  return { url, client, port: Number(new URL(url).port) };
}

const readiness = (site) =>
  getJson(site.url, 'readyz').then(
    ({ status }) => status,
    () => 0,
  );
const becomes = (site, status) => eventually(async () => (await readiness(site)) === status);
const logs = (site, text) => eventually(() => site.logs.join().includes(text));
const warningsOf = async (site) => (await site.app.health.ofAllServers())[0].warnings.map(({ code }) => code);
const subscribers = async (client) => (await client.pubsub('NUMSUB', 'duelhall:hints:0'))[1];

test('rediss:// names the host that it wants', async () => {
  let asked;
  const SNICallback = (name, answer) => answer(new Error(`No certificate for ${(asked = name)}`));
  const server = createTlsServer({ SNICallback }).listen(0, '127.0.0.1');
  onCleanup(() => server.close());
  await once(server, 'listening');
  const { stderr } = await runCli([], { REDIS_URL: `rediss://localhost:${server.address().port}` });
  expect([asked, stderr]).toEqual(['localhost', expect.stringContaining('Cannot reach Redis')]);
});

describeWith(['redis'], 'a server on Redis', () => {
  test('subscribes again however often it is dropped', async () => {
    const { client, port } = await redisWithClient();
    const relay = await startRelay(port);
    await serve({ REDIS_URL: `redis://127.0.0.1:${relay.port}` });
    // The second drop comes while the first is being mended.
    relay.swallows = /subscribe/i;
    await client.client('KILL', 'TYPE', 'pubsub');
    await eventually(async () => (await subscribers(client)) === 1);
    relay.swallows = undefined;
    await client.client('KILL', 'TYPE', 'pubsub');
    await eventually(async () => (await subscribers(client)) === 1);
  });

  test('notices a subscription that is open but silent, says so, and makes a new one', async () => {
    const [{ url, port }, stale] = await Promise.all([redisWithClient(), redisWithClient()]);
    const relay = await startRelay(port);
    const [site, other] = [
      await serve({ REDIS_URL: `redis://127.0.0.1:${relay.port}` }),
      await serve({ REDIS_URL: url }),
    ];
    const admin = new Redis(url);
    onCleanup(() => admin.disconnect());
    // As after a failover: the subscriber is left on a Redis that nobody writes to.
    relay.target = stale.port;
    relay.cutWhere(/subscribe/i);
    await eventually(async () => (await subscribers(stale.client)) === 1);
    relay.target = port;

    const chatter = setInterval(
      () => other.app.store.commit({ matches: [], hints: [{ kind: 'topic', id: 'x' }] }),
      100,
    );
    onCleanup(() => clearInterval(chatter));
    await logs(site, '"warning":"subscription_lost"');
    await logs(site, '"cleared":"subscription_lost"');
    expect([await subscribers(admin), await warningsOf(site)]).toEqual([2, ['store_new']]);
  });

  test('logs a changed password, and goes on when it is changed back', async () => {
    const { url, client } = await redisWithClient();
    await client.config('SET', 'requirepass', 'first');
    const site = await serve({ REDIS_URL: url.replace('//', '//:first@') });
    await client.config('SET', 'requirepass', 'second');
    await client.client('KILL', 'TYPE', 'normal');
    await logs(site, 'WRONGPASS');
    expect([await readiness(site), await warningsOf(site)]).toEqual([
      503,
      ['store_new', 'store_unavailable'],
    ]);
    await client.config('SET', 'requirepass', 'first');
    await becomes(site, 200);
    expect(site.logs.join()).not.toMatch(/first|second/);
  });

  testAlone.each([
    ['renamed', ['--rename-command', 'INFO', 'HIDDEN']],
    ['forbidden', ['--user', 'default', 'on', 'nopass', '~*', '&*', '+@all', '-info']],
  ])('starts where INFO is %s, and says only that it could not check', async (_, flags) => {
    const site = await serve({ REDIS_URL: (await redisWithClient(flags)).url });
    await openDuel(...(await twoPlayers(site)));
    expect((await warningsOf(site)).sort()).toEqual(['redis_unchecked', 'store_new']);
    expect(site.logs.join()).toContain('could not check');
  });

  test('is not ready while Redis has room for a heartbeat but not for more, and can start on a full one', async () => {
    const { url, client } = await redisWithClient();
    const site = await serve({ REDIS_URL: url });
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const used = Number(/used_memory:(\d+)/.exec(await client.info('memory'))[1]);
    await client.config('SET', 'maxmemory', used + 100_000);
    const big = { matches: [], records: [{ kind: 'big', key: '1', value: 'x'.repeat(300_000) }] };
    await expect(site.app.store.commit(big)).rejects.toThrow('Redis is full');
    await becomes(site, 503);
    await logs(site, 'Raise its maxmemory');

    await client.config('SET', 'maxmemory', 1);
    const port = await freePort();
    const env = { REDIS_URL: url, HOST: '127.0.0.1', PORT: String(port) };
    const late = await new Process(process.execPath, [CLI], /Raise its maxmemory/, env).start();
    expect(late.output).toContain('redis_nearly_full');
    await becomes({ url: `http://127.0.0.1:${port}/` }, 503);
    await client.config('SET', 'maxmemory', 0);
    await Promise.all([becomes(site, 200), becomes({ url: `http://127.0.0.1:${port}/` }, 200)]);
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
  });

  test('stops when Redis is emptied, writes nothing, and goes on after an import', async () => {
    const { url, client } = await redisWithClient();
    const site = await serve({ REDIS_URL: url });
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const file = join(scratchFolder(), 'backup.jsonl');
    await runCli(['export', file], { REDIS_URL: url });

    await client.flushall();
    expect((await ada.send('player:rename', { name: 'Grace' })).error.code).toBe('unavailable');
    await expect(ada.again()).rejects.toMatchObject({ data: { code: 'unavailable' } });
    await expect(site.connect()).rejects.toMatchObject({ data: { code: 'unavailable' } });
    await becomes(site, 503);
    await logs(site, 'Redis has lost this site’s data');
    expect(await client.dbsize()).toBe(0);

    expect(await runCli(['import', file], { REDIS_URL: url })).toMatchObject({ code: 0 });
    await becomes(site, 200);
    await eventually(() => !ada.socket.connected);
    expect((await (await ada.again()).ask('match:watch', { id })).turn).toBe(1);
    expect(await warningsOf(site)).toContain('store_emptied');
  });

  test('learns of a ban that came while it was cut off', async () => {
    const { url, port } = await redisWithClient();
    const relay = await startRelay(port);
    const [site, other] = [
      await serve({ REDIS_URL: `redis://127.0.0.1:${relay.port}` }),
      await serve({ REDIS_URL: url }),
    ];
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    relay.target = 0;
    relay.cut();
    await runCli(['ban', ada.id], { REDIS_URL: url });
    await eventually(async () => (await other.api(`matches/${id}`)).match.status === 'over');
    await other.skip(120_000);
    relay.target = port;
    await eventually(() => !ada.socket.connected);
    expect(ming.socket.connected).toBe(true);
  });

  test('shows every server’s health and warnings, and which has stopped reporting', async () => {
    const { url, client } = await redisWithClient();
    const site = await serve({ REDIS_URL: url });
    await client.config('SET', 'appendonly', 'no');
    const [dying, leaving] = await Promise.all([spawnServer({ REDIS_URL: url }), serve({ REDIS_URL: url })]);
    const servers = () => site.app.health.ofAllServers();
    await eventually(async () => (await servers()).length === 3);
    await Promise.all([dying.kill(), leaving.stop()]);
    expect(await servers()).toMatchObject([
      { name: expect.stringContaining(`:${site.app.port}`), problem: null, store: 'redis' },
      { name: expect.stringContaining(`:${dying.port}`), warnings: [{ code: 'redis_not_durable' }] },
    ]);
    const key = `duelhall:health:${(await servers())[1].id}`;
    await client.set(
      key,
      (await client.get(key)).replace(/"reportedAt":\d+/, `"reportedAt":${Date.now() - 16_000}`),
    );
    expect((await servers())[1].problem).toBe('The server has stopped reporting.');
  });

  test('refuses a name for its database, and names the store that is there', async () => {
    const { url } = await redisWithClient();
    expect(await runCli([], { REDIS_URL: `${url}/duelhall` })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('databases have numbers'),
    });
    const first = await serve({ REDIS_URL: `"${url}"` });
    await first.connect();
    await expect(serve({ REDIS_URL: `${url}/duelhall` })).rejects.toThrow(/a store in database 0.* in \/0/);
  });
});
