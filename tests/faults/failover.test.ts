import { once } from 'node:events';
import { connect } from '../../client/sdk/index.ts';
import { onCleanup } from '../support/cleanup.ts';
import { guess, openDuel, playRound, SECRETS, twoPlayers } from '../support/duel.ts';
import { codeOf, getJson } from '../support/player.ts';
import { startRedis } from '../support/processes.ts';
import { startReplicatedRedis, tell } from '../support/replicated-redis.ts';
import { serve } from '../support/site.ts';
import { describeWith } from '../support/suites.ts';
import { organise } from '../support/tournament.ts';
import { eventually } from '../support/waiting.ts';

const becomes = (site, status) =>
  eventually(async () => (await getJson(site.url, 'readyz')).status === status);
const warningsOf = async (site) => (await site.app.health.ofAllServers())[0].warnings.map(({ code }) => code);
const wentBack = (site) => site.logs.join().includes('store_went_back');
const logOf = async (node, id) => (await tell(node, 'GET', `duelhall:log:${id}`)) ?? '';

/** Ada and Ming in a duel, each on a server of their own. */
async function duelWithReplica(replicas: number) {
  const pair = await startReplicatedRedis(replicas);
  const [site, far] = [await serve(pair.env), await serve(pair.env)];
  const [ada, ming] = await Promise.all([site.connect(), far.connect()]);
  return { pair, site, far, ada, ming, id: await openDuel(ada, ming) };
}

async function failOver(pair) {
  await pair.primary.kill();
  await pair.promote();
  pair.leadTo(pair.primary);
}

describeWith(['redis'], 'with REDIS_REPLICAS', () => {
  test('nobody hears of a move that the replica lacks, until it has it', async () => {
    const { pair, site, far, ada, ming, id } = await duelWithReplica(1);
    const move = () => ada.act(id, guess('0123'), { turn: 1, actionId: 'once' });
    pair.cutReplica();
    const first = codeOf(move());
    await eventually(async () => (await logOf(pair.primary, id)).includes('"once"'));
    const [repeated, watched, read] = await Promise.all([
      codeOf(move()),
      codeOf(ming.send('match:watch', { id })),
      far.api(`matches/${id}`),
    ]);
    expect([await first, repeated, watched, read.error?.code]).toEqual(Array(4).fill('unavailable'));
    expect([ada, ming].map((player) => player.view(id).seats[0].toAct)).toEqual([true, true]);
    await becomes(site, 503);
    expect(site.logs.join()).toContain('REDIS_REPLICAS is 1');

    await pair.replicate();
    await ming.sees(id, (view) => !view.seats[0].toAct);
    await becomes(site, 200);
    expect((await move()).ok).toBe(true);
    expect((await logOf(pair.replica, id)).match(/"once"/g)).toHaveLength(1);
    expect([wentBack(site), wentBack(far)]).toEqual([false, false]);
  });

  test('no server acts on a hint that the replica lacks', async () => {
    const { pair, site, far } = await duelWithReplica(1);
    const heard = [];
    for (const { app } of [site, far]) app.store.onHint(({ kind, id }) => kind === 'topic' && heard.push(id));
    const hint = (id) => site.app.store.commit({ matches: [], hints: [{ kind: 'topic', id }] });
    await hint('replicated');
    await eventually(() => heard.filter((id) => id === 'replicated').length === 2);
    pair.cutReplica();
    await expect(hint('lacking')).rejects.toThrow('REDIS_REPLICAS');
    expect(heard).not.toContain('lacking');
  });

  test('clocks stand still while the replica is away', async () => {
    const { pair, site, far } = await duelWithReplica(1);
    pair.cutReplica();
    await Promise.all([becomes(site, 503), becomes(far, 503)]);
    const stoppedAt = site.app.time.now();
    const [startedAt, beatAt] = [Date.now(), await tell(pair.primary, 'HGET', 'duelhall:site', 'beatAt')];
    await eventually(() => Date.now() - startedAt > 2500);
    expect(await tell(pair.primary, 'HGET', 'duelhall:site', 'beatAt')).toBe(beatAt);
    await pair.replicate();
    await becomes(site, 200);
    expect(site.app.time.now() - stoppedAt).toBeLessThan(Date.now() - startedAt - 2500);
  });

  test('an old primary that still runs acknowledges nothing, and servers leave it for the new one', async () => {
    const { pair, site, far, ada, ming, id } = await duelWithReplica(1);
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    await pair.promote();
    expect(await codeOf(ada.act(id, guess('8901')))).toBe('unavailable');

    // The old primary is never told, and a third Redis is the new one's replica.
    pair.replica = await startRedis('no', undefined, ['--repl-diskless-sync-delay', '0']);
    await pair.replicate();
    pair.leadTo(pair.primary);
    await Promise.all([becomes(site, 200), becomes(far, 200)]);
    await playRound(id, [ada, ming], [guess(SECRETS[1]), guess('0123')]);
    expect(ming.view(id).state.guesses[0].map((row) => row.guess)).toEqual(['0123', SECRETS[1]]);
    expect([wentBack(site), wentBack(far)]).toEqual([false, false]);
  });

  test('a server warns if the primary has more replicas', async () => {
    const { env } = await startReplicatedRedis(1);
    const [all, none] = [await serve(env), await serve({ ...env, REDIS_REPLICAS: '0' })];
    expect([all, none].map(({ logs }) => logs.join().includes('"warning":"redis_replicas"'))).toEqual([
      false,
      true,
    ]);
  });
});

describeWith(['redis'], 'without REDIS_REPLICAS', () => {
  test('a server warns unless Redis flushes every change', async () => {
    const site = await serve({ REDIS_URL: (await startRedis('everysec')).url });
    expect(await warningsOf(site)).toContain('redis_not_durable');
    expect(site.logs.join()).toContain('appendfsync always');
  });

  test('a server that is told READONLY connects again, and so finds the new primary', async () => {
    const { pair, site, far, ada, ming, id } = await duelWithReplica(0);
    await tell(pair.primary, 'FAILOVER', 'TO', '127.0.0.1', new URL(pair.replica.url).port);
    await Promise.all([site, far].map(({ logs }) => eventually(() => logs.join().includes('READONLY'))));
    pair.leadTo(pair.replica);
    await Promise.all([becomes(site, 200), becomes(far, 200)]);
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
  });

  test('a restart of Redis that loses nothing disconnects nobody', async () => {
    const { pair, site, far, ada, ming, id } = await duelWithReplica(0);
    await pair.primary.kill().then(() => pair.primary.start());
    await Promise.all([becomes(site, 200), becomes(far, 200)]);
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    expect([wentBack(site), wentBack(far)]).toEqual([false, false]);
  });

  test('every topic follows a store that went back', async () => {
    const pair = await startReplicatedRedis(0);
    const [site, far] = [await serve(pair.env), await serve(pair.env)];
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    const cup = await organise(site, 2);
    const client = await connect({ url: far.url, token: ada.welcome.token });
    onCleanup(() => client.close());
    const views = {};
    const topics = { match: { id }, tournament: { id: cup.id }, inbox: {}, lobby: {}, site: {} };
    for (const [name, payload] of Object.entries(topics))
      client.follow(name, payload, ({ value }) => (views[name] = value));
    const shows = (...expected) =>
      eventually(() => {
        const { match, tournament, inbox, lobby, site } = views;
        const shown = [match?.turn, tournament?.status, inbox?.player.name, lobby?.open.length, site?.notice];
        return String(shown) === String(expected);
      });
    const { status } = await cup.view();
    await shows(1, status, 'Ada', 0, '');
    await eventually(async () => (await tell(pair.replica, 'KEYS', 'duelhall:*entrant:*')).length >= 2);

    pair.cutReplica();
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);
    await cup.ask('start');
    await ada.ask('player:rename', { name: 'Grace' });
    await ming.ask('match:create', { game: 'bulls', open: true });
    const notice = { kind: 'site-settings', key: 'site', value: '2:{"name":"Club","notice":"Lost"}' };
    await site.app.store.commit({
      matches: [],
      records: [notice],
      hints: [{ kind: 'topic', id: 'site-settings:site' }],
    });
    await shows(2, 'running', 'Grace', 1, 'Lost');
    const guest = await far.connect();
    const dropped = once(guest.socket, 'disconnect');

    await failOver(pair);
    await shows(1, status, 'Ada', 0, '');
    await dropped;
    await expect(guest.again()).rejects.toMatchObject({ data: { code: 'unknown_token' } });
    const late = await far.connect();
    expect((await late.send('tournament:watch', { id: cup.id })).tournament.status).toBe(status);
    expect(wentBack(far)).toBe(true);
  });

  test('a server finds that the store went back, even after others have taken it further than it was', async () => {
    const pair = await startReplicatedRedis(0);
    const site = await serve(pair.env);
    const [ada, ming] = await twoPlayers(site);
    const id = await openDuel(ada, ming);
    await eventually(async () => (await logOf(pair.replica, id)) === (await logOf(pair.primary, id)));
    pair.cutReplica();
    await playRound(id, [ada, ming], [guess(SECRETS[1]), guess('0123')]);
    const analysisOn = (server) => eventually(async () => (await server.api(`matches/${id}/analysis`)).seats);
    const lost = await analysisOn(site);

    await pair.primary.kill();
    await pair.promote();
    const far = await serve({ REDIS_URL: pair.primary.url });
    const again = await Promise.all([ada.again(far.url), ming.again(far.url)]);
    await Promise.all(again.map((player) => player.ask('match:watch', { id })));
    await playRound(id, again, [guess('0123'), guess('4567')]);
    await playRound(id, again, [guess('4567'), guess(SECRETS[0])]);

    const dropped = once(ada.socket, 'disconnect');
    pair.leadTo(pair.primary);
    await dropped;
    await becomes(site, 200);
    const analysis = await analysisOn(site);
    expect(analysis).toEqual(await analysisOn(far));
    expect(analysis).not.toEqual(lost);
  });
});
