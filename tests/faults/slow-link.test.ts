import { connect } from '../../client/sdk/index.ts';
import { onCleanup } from '../support/cleanup.ts';
import { guess, openDuel, twoPlayers } from '../support/duel.ts';
import { newStore } from '../support/processes.ts';
import { startRelay } from '../support/relay.ts';
import { test } from '../support/side-by-side.ts';
import { serve } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

async function behindRelay() {
  const { env } = await newStore('redis');
  const link = await startRelay(Number(new URL(env.REDIS_URL).port));
  const redisPort = link.target;
  const site = await serve({ REDIS_URL: `redis://127.0.0.1:${link.port}` });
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
