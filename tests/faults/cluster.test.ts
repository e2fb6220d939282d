import { once } from 'node:events';
import { Redis } from 'ioredis';
import { onCleanup } from '../support/cleanup.ts';
import { guess, openDuel, playRound, secret, SECRETS } from '../support/duel.ts';
import { connectPlayer, getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { test } from '../support/side-by-side.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function startCluster(count: number, settings = {}) {
  const { env } = await newStore('redis');
  const servers = await Promise.all(
    Array.from({ length: count }, () => spawnServer({ ...env, RATE_LIMIT: 'off', ...settings })),
  );
  const redis = new Redis(env.REDIS_URL);
  onCleanup(() => redis.disconnect());
  const players = await Promise.all(servers.map(({ url }) => connectPlayer(url)));
  return {
    env,
    servers,
    redis,
    players,
    api: async (path) => (await getJson(servers.at(-1).url, `api/${path}`)).body,
  };
}

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** The heartbeats move on too, or the first server to see the new time would take the others for dead. */
async function skipTime(redis, ms: number) {
  const servers = await redis.hkeys('duelhall:servers');
  const skip = redis.multi().hincrby('duelhall:site', 'downtime', -ms);
  for (const server of servers) skip.hincrby('duelhall:servers', server, ms);
  await skip.exec();
  // A server still on the old time would make matches that have already expired for the others. It has read the
  // answer to one heartbeat by the time that it sends the next.
  await times(servers.length, async (index) => {
    const beats = new Set();
    await eventually(async () => beats.add(await redis.hget('duelhall:servers', servers[index])).size > 2);
  });
}

describeWith(['redis'], 'several servers', () => {
  test('act as one for two players and a spectator, and notice when one dies', async () => {
    const {
      servers,
      players: [ada, ming, fan],
    } = await startCluster(3);
    for (const player of [ada, ming]) await player.ask('queue:join', { game: 'bulls' });
    const [id] = await Promise.all(
      [ada, ming].map((player) => eventually(() => player.events('queue:matched')[0]?.id)),
    );
    for (const viewer of [ada, ming, fan]) await viewer.ask('match:watch', { id });
    await playRound(id, [ada, ming], SECRETS.map(secret));
    await ming.sees(id, (view) => view.spectators === 1 && view.seats.every(({ online }) => online));
    await ming.act(id, guess('0123'));

    await servers[0].kill();
    expect((await ming.sees(id, (view) => !view.seats[0].online)).claimInMs).toBeGreaterThan(0);
    const back = await ada.again(servers[2].url);
    await ming.sees(id, (view) => view.seats[0].online);
    await back.act(id, guess(SECRETS[1]), { turn: 1 });
    for (const viewer of [ming, fan])
      expect((await viewer.sees(id, (view) => view.result)).result.winner).toBe(0);
    await servers[2].kill('SIGTERM');
    await ming.sees(id, (view) => view.spectators === 0);
  });

  test('give every viewer the result and the pairing though the notifications are lost', async () => {
    const {
      redis,
      players: [ada, ming],
    } = await startCluster(2);
    const id = await openDuel(ada, ming);
    await redis.acl('SETUSER', 'default', '-publish');
    await ada.ask('match:resign', { id });
    expect((await ming.sees(id, (view) => view.result)).result.reason).toBe('resigned');
    for (const player of [ada, ming]) await player.ask('queue:join', { game: 'snake' });
    await eventually(() => [ada, ming].every((player) => player.events('queue:matched').length > 0));
    expect(JSON.stringify(await redis.acl('LOG'))).toContain('publish');
  });

  test('end a match, pair a ticket and fire a deadline once, however they race', async () => {
    const { servers, redis, api } = await startCluster(2);
    const pairs = await times(20, () => Promise.all(servers.map(({ url }) => connectPlayer(url))));
    const resigned = await times(20, (index) => openDuel(...pairs[index]));
    const acks = await times(20, (index) =>
      Promise.all(pairs[index].map((player) => player.send('match:resign', { id: resigned[index] }))),
    );
    expect(acks.map((pair) => pair.filter((ack) => ack.ok).length)).toEqual(Array(20).fill(1));

    const flagged = await times(20, (index) => openDuel(...pairs[index]));
    await times(20, (index) => pairs[index][0].act(flagged[index], guess('0123')));
    await skipTime(redis, 600_000);
    await times(20, (index) =>
      Promise.all(
        pairs[index].map((player) =>
          player.sees(flagged[index], (view) => view.result?.reason === 'timeout'),
        ),
      ),
    );
    const { entries } = await api('leaderboards/bulls');
    expect(entries.map(({ wins, losses, draws }) => wins + losses + draws)).toEqual(Array(40).fill(2));

    await Promise.all(pairs.flat().map((player) => player.ask('queue:join', { game: 'gomoku' })));
    await eventually(() => pairs.flat().every((player) => player.events('queue:matched').length > 0));
    const { matches } = await api('matches/live?limit=100');
    expect(matches.flatMap(({ seats }) => seats.map(({ player }) => player.id)).sort()).toEqual(
      pairs
        .flat()
        .map(({ id }) => id)
        .sort(),
    );
  });

  test('have a waiting player reconnect when their ticket is dropped because they seemed away', async () => {
    const {
      redis,
      players: [ada],
    } = await startCluster(2);
    await ada.ask('queue:join', { game: 'bulls' });
    for (const key of await redis.keys('duelhall:presence:*')) await redis.hdel(key, `p:${ada.id}`);
    await eventually(() => ada.socket.disconnected);
    expect((await ada.again()).welcome.queued).toBeNull();
  });

  test('take over the bot of a server that died while it was thinking', async () => {
    const {
      env,
      servers: [slow],
      players: [ada],
    } = await startCluster(1, { BOT_DELAY_MS: '600000' });
    const other = await spawnServer(env);
    const { id } = await ada.ask('match:create', { game: 'bulls', opponent: 'bot' });
    const redis = new Redis(env.REDIS_URL);
    onCleanup(() => redis.disconnect());
    await slow.kill();
    // Asking a server about the match would start its bot, so only the stored deadline is at work here.
    await eventually(async () => (await redis.get(`duelhall:log:${id}`))?.includes('"seat":1'));
    expect((await (await ada.again(other.url)).ask('match:watch', { id })).seats[1].toAct).toBe(false);
  });

  test('have clients reconnect when a failover takes a match back', async () => {
    const {
      redis,
      players: [ada, ming],
    } = await startCluster(2);
    const id = await openDuel(ada, ming);
    const [match, log] = [`duelhall:match:${id}`, `duelhall:log:${id}`];
    const earlier = { match: await redis.hgetall(match), log: await redis.get(log) };
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    const dropped = Promise.all([ada, ming].map(({ socket }) => once(socket, 'disconnect')));
    await redis
      .multi()
      .hset(match, earlier.match)
      .set(log, earlier.log)
      .client('KILL', 'TYPE', 'normal')
      .exec();
    expect((await dropped).map(([reason]) => reason)).toEqual(['transport close', 'transport close']);
    expect((await (await ada.again()).ask('match:watch', { id })).turn).toBe(1);
  });
});
