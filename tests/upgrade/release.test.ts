import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { guess, openDuel, playRound, SECRETS } from '../support/duel.ts';
import { furnish, publicFace, withoutBannedName } from '../support/furnished.ts';
import { connectPlayer, getJson, startDuel } from '../support/player.ts';
import { CLI, newStore, Process, runCli, spawnServer } from '../support/processes.ts';
import { RELEASED_FORMATS } from '../support/release-build.js';
import { releaseOf } from '../support/release.ts';
import { test } from '../support/side-by-side.ts';
import { serve } from '../support/site.ts';
import { describeOnBothStores, describeWith } from '../support/suites.ts';
import { eventually } from '../support/waiting.ts';

/** Every key and its contents, without the heartbeat of the new servers. */
async function contentsOf(redis) {
  const keys = (await redis.keys('*')).filter(
    (key) => !/^duelhall:(site|servers|left|online|presence:|health:|list:servers)/.test(key),
  );
  return Object.fromEntries(
    await Promise.all(keys.map(async (key) => [key, (await redis.dumpBuffer(key)).toString('base64')])),
  );
}

describe.each(RELEASED_FORMATS)('the release of format %i', (format) => {
  const release = releaseOf(format);

  describeOnBothStores(
    'its site',
    (kind) => {
      test('is exported as it is, refuses other commands, and goes on whole under this server', async () => {
        const { env } = await newStore(kind);
        const old = await release.spawn({ ...env, RATE_LIMIT: 'off' });
        const keys = await furnish(old);
        const [ada, ming] = await Promise.all(keys.tokens.map((token) => connectPlayer(old.url, { token })));
        const snake = await startDuel(ada, ming, { game: 'snake' });
        await ada.act(snake, { type: 'ready' });
        const face = await publicFace(old, keys);
        const clocks = (await ada.ask('match:watch', { id: keys.gomoku })).seats.map(
          ({ clockMs }) => clockMs,
        );
        await old.kill();

        const file = join(scratchFolder(), 'backup.jsonl');
        expect(await runCli(['export', file], env)).toMatchObject({ code: 0, stderr: '' });
        expect(await runCli(['ban', ada.id], env)).toMatchObject({
          code: 1,
          stderr: expect.stringMatching(/Start the server/),
        });
        expect(release.runCli(['export', `${file}.old`], env)).toMatch(/3 players and 8 matches/);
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
        expect(() => release.runCli(['ban', ada.id], env)).toThrow(/format 3/);
        if (kind === 'sqlite')
          expect(existsSync(join(env.DATA_DIR, `duelhall-format-${format}.db`))).toBe(true);
      });
    },
    ['release'],
  );

  describeWith(['release', 'redis'], 'beside its servers', () => {
    test('a new server waits until the last has stopped, so restarting one at a time ends well', async () => {
      const { env } = await newStore('redis');
      const olds = await Promise.all([release.spawn(env), release.spawn(env)]);
      const [ada, ming] = await Promise.all([0, 1].map(() => connectPlayer(olds[1].url)));
      const id = await openDuel(ada, ming);

      await olds[0].kill('SIGTERM');
      const first = new Process(process.execPath, [CLI], /older release/, {
        ...env,
        KEEP_BACKUPS: '0',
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
      await expect(release.spawn(env)).rejects.toThrow(/format 3/);
    });

    test('one that is frozen through the migration changes no match or player when it wakes', async () => {
      const { env } = await newStore('redis');
      const old = await release.spawn(env);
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
      if (format === 1) {
        await expect(connectPlayer(old.url)).rejects.toMatchObject({ data: { code: 'unavailable' } });
      } else {
        // Format 2 can still make a guest, who cannot play there, and is a whole player on the new server.
        // If it was frozen while it waited for Redis, it has to connect to that again first.
        const guest = await eventually(() => connectPlayer(old.url).catch(() => null));
        expect((await guest.send('match:create', { game: 'bulls' })).error.code).toBe('unavailable');
        expect((await (await guest.again(site.url)).send('match:create', { game: 'bulls' })).ok).toBe(true);
      }
      expect(
        (await (await ada.again(site.url)).act(id, guess('4567'), { turn: 1 })).match.state.guesses[0],
      ).toHaveLength(1);
    });
  });
});
