import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as outage } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { openDatabase } from '../../server/core/store/sqlite/database.ts';
import { guess, openDuel, playRound, SECRETS } from '../support/duel.ts';
import { connectPlayer, getJson } from '../support/player.ts';
import { newStore, spawnServer } from '../support/processes.ts';
import { testOnBothStores, testWith } from '../support/side-by-side.ts';
import { describeOnBothStores } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';
import { runChaos } from './chaos.ts';

const SHORT_CLOCK = { clock: { initialMs: 5000, incrementMs: 0 } };
const DIE_BEFORE_ACK = new URL('die-before-ack.js', import.meta.url).href;

async function duelOn(kind, request = {}, nodeFlags = []) {
  const store = await newStore(kind, 'always');
  const server = await spawnServer(store.env, nodeFlags);
  const [ada, ming] = await Promise.all([connectPlayer(server.url), connectPlayer(server.url)]);
  return { ...store, server, ada, ming, id: await openDuel(ada, ming, request) };
}

const statusOf = async (server, path) => (await getJson(server.url, path)).status;

/** While the store is away longer than the clocks last, and after `mend`. */
async function expectOutageToCostNothing({ server, ada, ming, id }, mend) {
  const attempt = () => ada.act(id, guess('0123'), { actionId: 'retried', turn: 1 });
  const acks = await Promise.all([attempt(), ming.send('match:create', { game: 'bulls' })]);
  expect(acks.map((ack) => ack.error.code)).toEqual(['unavailable', 'unavailable']);
  await expect(connectPlayer(server.url)).rejects.toMatchObject({ data: { code: 'unavailable' } });
  await outage(5200);
  expect([await statusOf(server, 'healthz'), await statusOf(server, 'readyz')]).toEqual([200, 503]);

  await mend();
  await eventually(async () => (await statusOf(server, 'readyz')) === 200);
  expect((await attempt()).match).toMatchObject({
    status: 'playing',
    state: { guesses: [[{ guess: '0123' }], []] },
  });
  expect((await ming.act(id, guess(SECRETS[0]))).match.result).toMatchObject({ winner: 1, reason: 'solved' });
  await ada.sees(id, (view) => view.result);
  expect(server.output).not.toContain('Internal fault');
}

testOnBothStores(
  'a server that is killed under load, again and again, loses and doubles nothing',
  async (kind) => {
    const report = await runChaos({
      kind,
      seed: 'short',
      servers: kind === 'redis' ? 3 : 1,
      duels: 20,
      faults: kind === 'redis' ? 8 : 4,
    });
    expect(report).toMatchObject({ lost: 0, doubled: 0, miscounted: 0, misseated: 0, errors: [] });
    expect(report.boards).toBeGreaterThanOrEqual(9 + 3 + 5 + 8 + 6);
    expect(report.weekly).toBeGreaterThan(0);
    expect(report.moves).toBeGreaterThan(100);
  },
);

testWith(['redis'])('an outage of Redis costs nothing when it is killed', async () => {
  const duel = await duelOn('redis', SHORT_CLOCK);
  await duel.redis.kill();
  await expectOutageToCostNothing(duel, () => duel.redis.start());
});

testWith(['redis'])('an outage of Redis costs nothing when it is frozen', async () => {
  const duel = await duelOn('redis', SHORT_CLOCK);
  duel.redis.freeze();
  await expectOutageToCostNothing(duel, () => duel.redis.thaw());
});

testWith(['prlimit'])('a full disk under SQLite costs nothing', async () => {
  const duel = await duelOn('sqlite', SHORT_CLOCK);
  const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${duel.server.pid}`, `--fsize=${bytes}:`]);
  limitFiles(0);
  await expectOutageToCostNothing(duel, () => limitFiles('unlimited'));
});

testOnBothStores(
  'a server that is killed between commit and ack has the move once, and a retry does not double it',
  async (kind) => {
    const { env, server, ada, id } = await duelOn(kind, {}, ['--import', DIE_BEFORE_ACK]);
    const move = { actionId: 'lost-ack', turn: 1 };
    await expect(ada.act(id, guess('9876'), move)).rejects.toThrow('disconnected');
    await server.kill();
    const back = await ada.again((await spawnServer(env)).url);
    const stored = await back.ask('match:watch', { id });
    expect(stored.state.guesses[0]).toMatchObject([{ guess: '9876' }]);
    expect((await back.act(id, guess('9876'), move)).match).toMatchObject({
      version: stored.version,
      state: stored.state,
    });
  },
);

testOnBothStores(
  'a server that is killed for longer than a clock has left costs nobody the match',
  async (kind) => {
    const { server, ada, ming, id } = await duelOn(kind, SHORT_CLOCK);
    await ada.act(id, guess('0123'));
    await server.kill();
    await outage(5200);
    await server.start();
    const adaBack = await ada.again();
    expect((await adaBack.send('match:claim', { id })).error.code).toBe('too_early');
    expect((await (await ming.again()).act(id, guess('4567'), { turn: 1 })).match).toMatchObject({
      status: 'playing',
      turn: 2,
    });
  },
);

testOnBothStores(
  'a server that is killed and finds a match corrupt sets it aside, and the others go on',
  async (kind) => {
    const { env, server, ada, ming, id } = await duelOn(kind);
    const sound = await openDuel(ada, ming);
    await server.kill();
    const garbage = '{"secrets":["5091"';
    if (kind === 'sqlite') {
      const db = openDatabase(join(env.DATA_DIR, 'duelhall.db'));
      db.command('UPDATE matches SET snapshot = ? WHERE id = ?')([garbage, id]);
    } else {
      const redis = new Redis(env.REDIS_URL);
      await redis.hset(`duelhall:match:${id}`, 'snapshot', garbage).finally(() => redis.disconnect());
    }
    await server.start();
    const players = await Promise.all([ada.again(), ming.again()]);
    expect((await players[0].send('match:watch', { id })).error.code).toBe('not_found');
    await eventually(() => server.output.includes(`"match":"${id}"`));
    expect(server.output).not.toContain('"5091');
    for (const player of players) await player.ask('match:watch', { id: sound });
    await playRound(sound, players, [guess('0123'), guess('4567')]);
    expect((await ada.again()).welcome.matches).toEqual([sound]);
  },
);

// Alone, since the server says 503 for only a moment.
describeOnBothStores('a server that is killed', (kind) => {
  test('by SIGTERM says 503, answers what is under way, sends clients off to reconnect, and exits', async () => {
    const { server, ada, id } = await duelOn(kind);
    const dropped = once(ada.socket, 'disconnect');
    const acking = ada.act(id, guess('0123'));
    const exit = server.kill('SIGTERM');
    await eventually(async () => (await statusOf(server, 'readyz')) === 503);
    expect([(await acking).ok, (await dropped)[0], await exit]).toEqual([true, 'transport close', 0]);
  });
});
