import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { startBrowser } from '../support/browser.ts';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { guess, openDuel, playRound, secret, SECRETS } from '../support/duel.ts';
import { furnish, publicFace, withoutBannedName } from '../support/furnished.ts';
import { asPlayer, savedToken, sendCode, shows } from '../support/pages.ts';
import { connectPlayer, getJson, startDuel } from '../support/player.ts';
import { CLI, freePort, newStore, Process, runCli, spawnServer } from '../support/processes.ts';
import { importReleasedClient, inRelease, runReleaseCli, spawnRelease } from '../support/release.ts';
import { test } from '../support/side-by-side.ts';
import { serve, startSite } from '../support/site.ts';
import { describeOnBothStores, describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

const siteAt = (url, storeEnv) => ({
  storeEnv,
  connect: (auth = {}) => connectPlayer(url, auth),
  api: async (path) => (await getJson(url, `api/${path}`)).body,
  ban: (id) => runReleaseCli(['ban', id], storeEnv),
});

/** Every key and its contents, without the heartbeat of the new servers. */
async function contentsOf(redis) {
  const keys = (await redis.keys('*')).filter(
    (key) => !/^duelhall:(site|servers|left|presence:|health:|list:servers)/.test(key),
  );
  return Object.fromEntries(
    await Promise.all(keys.map(async (key) => [key, (await redis.dumpBuffer(key)).toString('base64')])),
  );
}

describeOnBothStores(
  'a site of the release',
  (kind) => {
    test('is exported as it is, refuses other commands, and goes on whole under this server', async () => {
      const { env } = await newStore(kind);
      const old = await spawnRelease({ ...env, RATE_LIMIT: 'off' });
      const keys = await furnish(siteAt(old.url, env));
      const [ada, ming] = await Promise.all(keys.tokens.map((token) => connectPlayer(old.url, { token })));
      const snake = await startDuel(ada, ming, { game: 'snake' });
      await ada.act(snake, { type: 'ready' });
      const face = await publicFace(siteAt(old.url, env), keys);
      const clocks = (await ada.ask('match:watch', { id: keys.gomoku })).seats.map(({ clockMs }) => clockMs);
      await old.kill();

      const file = join(scratchFolder(), 'backup.jsonl');
      expect(await runCli(['export', file], env)).toMatchObject({ code: 0, stderr: '' });
      expect(await runCli(['ban', ada.id], env)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/Start the server/),
      });
      expect(runReleaseCli(['export', `${file}.old`], env)).toMatch(/3 players and 8 matches/);
      expect(readFileSync(file, 'utf8').match(/"type":"(match|player)"/g)).toHaveLength(11);

      const site = await serve({ ...env, RATE_LIMIT: 'off' });
      expect(await publicFace(site, keys)).toMatchObject(withoutBannedName(face, keys));
      const players = await Promise.all([ada.again(site.url), ming.again(site.url)]);
      for (const player of players)
        for (const id of [keys.gomoku, snake]) await player.ask('match:watch', { id });
      const { seats } = players[0].view(keys.gomoku);
      for (const seat of [0, 1]) expect(clocks[seat] - seats[seat].clockMs).toBeLessThan(60_000);
      const mover = players[seats.findIndex(({ toAct }) => toAct)];
      expect((await mover.act(keys.gomoku, { type: 'place', x: 6, y: 3 })).ok).toBe(true);
      await players[1].act(snake, { type: 'ready' });
      await players[0].sees(snake, (view) => view.state.tick > 0);

      // Nobody follows this one, so only its timer can end it.
      await site.skip(600_000);
      await eventually(async () => (await site.api('matches/recent')).matches[0].id === keys.playing);
      expect(() => runReleaseCli(['ban', ada.id], env)).toThrow(/format 3/);
      if (kind === 'sqlite') expect(existsSync(join(env.DATA_DIR, 'duelhall-format-1.db'))).toBe(true);
    });
  },
  ['release'],
);

describeWith(['release', 'redis'], 'beside servers of the release', () => {
  test('a new server waits until the last has stopped, so restarting one at a time ends well', async () => {
    const { env } = await newStore('redis');
    const olds = await Promise.all([spawnRelease(env), spawnRelease(env)]);
    const [ada, ming] = await Promise.all([0, 1].map(() => connectPlayer(olds[1].url)));
    const id = await openDuel(ada, ming);

    await olds[0].kill('SIGTERM');
    const first = new Process(process.execPath, [CLI], /older release/, {
      ...env,
      HOST: '127.0.0.1',
      PORT: `${olds[0].port}`,
    });
    await first.start();
    expect(await getJson(olds[0].url, 'readyz')).toMatchObject({
      status: 503,
      body: { error: { message: expect.stringMatching(/older release/) } },
    });
    expect((await getJson(olds[0].url, `api/matches/${id}`)).status).toBe(503);
    await expect(connectPlayer(olds[0].url)).rejects.toThrow();
    await playRound(id, [ada, ming], [guess('0123'), guess('4567')]);

    await olds[1].kill('SIGTERM');
    const second = await spawnServer(env);
    await eventually(() => first.output.includes('is ready'));
    const players = await Promise.all([ada.again(olds[0].url), ming.again(second.url)]);
    for (const player of players) await player.ask('match:watch', { id });
    await playRound(id, players, [guess(SECRETS[1]), guess('0123')]);
    expect(players[1].view(id).result).toMatchObject({
      winner: 0,
      ratings: [{ before: 1500 }, { before: 1500 }],
    });
    await expect(spawnRelease(env)).rejects.toThrow(/format 3/);
  });

  test('one that is frozen through the migration commits nothing when it wakes', async () => {
    const { env } = await newStore('redis');
    const old = await spawnRelease(env);
    const [ada, ming] = await Promise.all([0, 1].map(() => connectPlayer(old.url)));
    const id = await openDuel(ada, ming, { listed: true });
    await ming.ask('queue:join', { game: 'gomoku' });
    old.freeze();
    const stale = Promise.all([
      ada.act(id, guess('0123')),
      ada.send('match:resign', { id }),
      ming.send('player:rename', { name: 'Stale' }),
      ming.send('match:create', { game: 'bulls' }),
      ming.send('queue:join', { game: 'snake' }),
      ming.send('player:delete'),
    ]);
    const site = await serve(env);
    const redis = new Redis(env.REDIS_URL);
    onCleanup(() => redis.disconnect());
    // The new server writes this by itself, a moment after its start.
    await eventually(() => redis.exists('duelhall:trusted-date:site'));
    const before = await contentsOf(redis);

    old.thaw();
    expect((await stale).map(({ ok }) => ok)).toEqual(Array(6).fill(false));
    expect((await getJson(old.url, 'readyz')).status).toBe(503);
    // Never `unknown_token`, on which a released page would erase its token.
    await expect(ada.again()).rejects.toMatchObject({
      data: { code: expect.stringMatching(/unavailable|internal/) },
    });
    expect(await contentsOf(redis)).toEqual(before);
    await expect(connectPlayer(old.url)).rejects.toMatchObject({ data: { code: 'unavailable' } });
    expect(
      (await (await ada.again(site.url)).act(id, guess('4567'), { turn: 1 })).match.state.guesses[0],
    ).toHaveLength(1);
  });
});

describeWith(['release'], 'programs written against the release', () => {
  test('its client plays on across the upgrade', async () => {
    const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
    const old = await spawnRelease(env);
    const { connect } = await importReleasedClient();
    const [ada, ming] = await Promise.all([0, 1].map(() => connect({ url: old.url })));
    onCleanup(() => [ada, ming].forEach((client) => client.close()));
    const views = [];
    ada.on('match', (view) => views.push(view));
    const { match } = await ada.request('match:create', { game: 'bulls' });
    await ming.request('match:join', { invite: match.invite });
    await Promise.all([ada, ming].map((client, seat) => client.act(match, secret(SECRETS[seat]))));

    await old.kill('SIGTERM');
    const guesses = [ada, ming].map((client, seat) =>
      client.act({ id: match.id, turn: 1 }, guess(seat ? '0123' : SECRETS[1])),
    );
    await serve(env);
    expect((await Promise.all(guesses)).map(({ ok }) => ok)).toEqual([true, true]);
    await eventually(() => views.at(-1).result?.winner === 0);
  });

  test('its example bot plays a whole duel', async () => {
    const site = await startSite();
    const run = () =>
      promisify(execFile)(process.execPath, [inRelease('docs/examples/bot.mjs'), site.url], {
        timeout: 60_000,
      });
    expect((await Promise.all([run(), run()])).map(({ stdout }) => stdout.slice(0, 6)).sort()).toEqual([
      'Seat 0',
      'Seat 1',
    ]);
  });
});

describeWith(['release', 'chromium'], 'a tab of the release', () => {
  test('that is left open across the upgrade plays on, and is the same player after a reload', async () => {
    const env = { ...(await newStore('sqlite')).env, PORT: String(await freePort()) };
    const old = await spawnRelease(env);
    const [ada, ming] = await Promise.all([0, 1].map(() => connectPlayer(old.url)));
    const id = await openDuel(ada, ming);
    const page = await (await startBrowser(old))(`m/${id}`, {}, asPlayer(ada.welcome.token));
    await page.getByRole('textbox', { name: 'Your guess' }).waitFor();

    await old.kill('SIGTERM');
    await serve(env);
    const back = await ming.again();
    await back.act(id, guess('0123'), { turn: 1 });
    await sendCode(page, 'Your guess', SECRETS[1]);
    expect((await back.sees(id, (view) => view.result)).result.winner).toBe(0);
    await shows(page, /You win/);
    await page.reload();
    await shows(page, /win/i);
    expect(await savedToken(page)).toBe(ada.welcome.token);
  });
});
