import { connect } from '../../client/sdk/index.ts';
import { onCleanup } from '../support/cleanup.ts';
import { guess, openDuel, twoPlayers } from '../support/duel.ts';
import { newStore } from '../support/processes.ts';
import { startRelay } from '../support/relay.ts';
import { test } from '../support/side-by-side.ts';
import { serve } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { finishTournaments } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

async function behindRelay(settings = {}) {
  const { env } = await newStore('redis');
  const link = await startRelay(Number(new URL(env.REDIS_URL).port));
  const redisPort = link.target;
  const site = await serve({ REDIS_URL: `redis://127.0.0.1:${link.port}`, ...settings });
  return {
    env,
    site,
    link,
    sever: () => ((link.target = 0), link.cut()),
    mend: () => (link.target = redisPort),
  };
}

describeWith(['redis'], 'one server’s link to Redis', () => {
  test('is slow: a request of many steps gets unavailable rather than wait for them all', async () => {
    const { site, link } = await behindRelay();
    const ada = await site.connect();
    link.delayMs = 900;
    expect((await ada.send('match:create', { game: 'bulls', actionId: 'x' })).error.code).toBe('unavailable');
    await eventually(() => ada.events('match:update').length > 0);
    link.delayMs = 0;
  });

  test('is slow: a request that got unavailable while it waited its turn is not carried out later', async () => {
    const { site, link } = await behindRelay();
    const ada = await site.connect({ name: 'Ada' });
    link.delayMs = 900;
    const acks = await Promise.all([
      ada.send('match:create', { game: 'bulls', actionId: 'x' }),
      ada.send('player:rename', { name: 'Too late' }),
    ]);
    expect(acks.map(({ error }) => error.code)).toEqual(['unavailable', 'unavailable']);
    link.delayMs = 0;
    const { inbox } = await eventually(() => ada.send('inbox:watch', {}).then((ack) => ack.ok && ack));
    expect(inbox.player.name).toBe('Ada');
  });

  test('is slow: a client that has played many tournaments and loses connections in a row catches up', async () => {
    const { site, link } = await behindRelay({ RATE_LIMIT: 'off' });
    const proxy = await startRelay(site.app.port);
    const client = await connect({ url: `http://127.0.0.1:${proxy.port}/` });
    onCleanup(() => client.close());
    const ids = await finishTournaments(client, 15);
    const watched = [];
    link.delayMs = 400;
    for (let cuts = 0; cuts < 3; cuts++) {
      const welcomed = new Promise((resolve) => client.on('welcome', resolve));
      proxy.cut();
      await welcomed;
    }
    client.on('tournament', ({ id }) => watched.push(id));
    link.delayMs = 0;
    await eventually(() => watched.length >= 10);
    await client.request('tournament:mine', {});
    expect(watched.toSorted()).toEqual(ids.slice(-10).toSorted());
  });

  test('is cut: the client moves to another server, and a cancelled quick match stays cancelled', async () => {
    const { env, site, sever } = await behindRelay();
    const other = await serve(env);
    const [ada, ming] = await twoPlayers(other);
    const id = await openDuel(ada, ming);
    const proxy = await startRelay(site.app.port);
    const client = await connect({ url: `http://127.0.0.1:${proxy.port}/`, token: ada.welcome.token });
    onCleanup(() => client.close());
    proxy.target = other.app.port;
    sever();
    const [moved] = await Promise.all([
      client.act({ id, turn: 1 }, guess('0123')),
      client.request('queue:join', { game: 'gomoku' }),
      client.request('queue:leave', {}),
    ]);
    expect(moved.match.state.guesses[0]).toHaveLength(1);
    expect((await other.api('queue')).queues).toEqual([]);
  });

  test('is cut until its tickets are dropped: their players are told, and queue again', async () => {
    const { env, site, sever, mend } = await behindRelay();
    const other = await serve(env);
    const first = await site.connect();
    await first.ask('queue:join', { game: 'gomoku' });
    const client = await connect({ url: site.url, token: first.welcome.token });
    onCleanup(() => client.close());
    sever();
    await eventually(async () => (await other.api('queue')).queues.length === 0);
    mend();
    await eventually(async () => (await other.api('queue')).queues.length === 1);
    expect(first.socket.connected).toBe(false);
  });
});
