import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { openDatabase } from '../../../server/core/store/sqlite/database.ts';
import { readConfig } from '../../../server/core/base/config.ts';
import { siteAddresses } from '../../../server/core/http/addresses.ts';
import { scratchFolder } from '../../support/cleanup.ts';
import { guess, hostWins, openDuel, twoPlayers } from '../../support/duel.ts';
import { freePort, runCli, startRedis } from '../../support/processes.ts';
import { serve, startSite } from '../../support/site.ts';
import { describeWith } from '../../support/suites.ts';

const address = (text, internal = false) => [{ address: text, family: 'IPv4', internal }];
const INTERFACES = {
  lo: address('127.0.0.1', true),
  docker0: address('172.17.0.1'),
  wlan0: address('192.168.1.20'),
};

test.each([
  [{}, 'http://localhost:3000', 'http://192.168.1.20:3000/'],
  [{ HOST: '0.0.0.0' }, 'http://127.0.0.1:8080', 'http://192.168.1.20:8080/'],
  [{ HOST: '127.0.0.1' }, 'http://localhost:3000', 'http://localhost:3000/'],
  [{}, 'https://games.example', 'https://games.example/'],
  [{ PUBLIC_URL: ' https://example.com/games ' }, 'http://localhost:3000', 'https://example.com/games/'],
])('with %j, a link made on %s starts with %s', (env, origin, url) => {
  expect(siteAddresses(readConfig(env), INTERFACES, origin).url).toBe(url);
});

test('only the site’s own and the allowed origins may connect', async () => {
  const site = await startSite('sqlite', { ALLOWED_ORIGINS: 'https://a.example/, https://b.example' });
  const from = (origin, transport = 'websocket') =>
    site.connect({}, { extraHeaders: { origin }, transports: [transport] }).then(
      () => true,
      () => false,
    );
  const own = new URL(site.url).origin;
  expect(await Promise.all([from(own), from(own, 'polling'), from('https://b.example')])).toEqual([
    true,
    true,
    true,
  ]);
  expect(
    await Promise.all([from('https://c.example'), from('https://c.example', 'polling'), from('null')]),
  ).toEqual([false, false, false]);
});

test('pages come with a strict policy that works on plain http, and a manifest with its icons', async () => {
  const site = await startSite();
  const policy = (await fetch(site.url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/unsafe|upgrade-insecure|\*/);
  const { icons } = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  for (const { src, type } of icons)
    expect((await fetch(site.url + src)).headers.get('content-type')).toBe(type);
  const statuses = await Promise.all(
    ['m/x', 'solo/bulls', 'no/such', 'assets/gone.js'].map(
      async (path) => (await fetch(site.url + path)).status,
    ),
  );
  expect(statuses).toEqual([200, 200, 404, 404]);
  expect((await fetch(`${site.url}icon.svg`, { headers: { range: 'bytes=99999-' } })).status).toBe(416);
});

test('metrics are served on their own port alone', async () => {
  const port = await freePort();
  const site = await startSite('sqlite', { METRICS_PORT: String(port) });
  const [ada, ming] = await twoPlayers(site);
  await ada.act(await openDuel(ada, ming), guess('1'));
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'duelhall_connections 2',
    'duelhall_matches 1',
    'duelhall_move_seconds_count 2',
    'duelhall_refusals_total{code="invalid_code"} 1',
  ]) {
    expect(text.split('\n')).toContain(line);
  }
  expect(text).toMatch(/duelhall_store_commit_seconds_count [1-9]/);
  expect(text).toMatch(/nodejs_eventloop_lag_p99_seconds/);
  expect((await fetch(`${site.url}metrics`)).status).toBe(404);
});

async function expectOneLine(env, cause, args = []) {
  const { code, stdout, stderr } = await runCli(args, { DATA_DIR: scratchFolder(), ...env });
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(cause)],
  });
  return stderr;
}

test.each([
  [{ PORT: 'abc' }, /PORT must be a whole number.*"abc"/],
  [{ RATE_LIMIT: 'maybe' }, /RATE_LIMIT must be one of: on, off/],
  [{ PUBLIC_URL: 'example.com' }, /PUBLIC_URL must look like/],
  [{ REDIS_URL: 'localhost:6379' }, /REDIS_URL must look like/],
  [{ ALLOWED_ORIGINS: '*' }, /ALLOWED_ORIGINS must be origins/],
])('the setting %j is refused by name', (env, cause) => {
  expect(() => readConfig(env)).toThrow(cause);
});

test('a start that cannot work says why in one line', async () => {
  const site = await startSite();
  await expectOneLine({ PORT: '70000' }, /PORT must be/);
  await expectOneLine({ PORT: site.env.PORT }, /Port \d+ is already in use/);
  await expectOneLine({ DATA_DIR: site.env.DATA_DIR }, /already running/);
  expect(
    await expectOneLine(
      { REDIS_URL: `redis://:hunter2@127.0.0.1:${await freePort()}` },
      /Cannot reach Redis.*ECONNREFUSED/,
    ),
  ).not.toContain('hunter2');

  const [newer, foreign] = [scratchFolder(), scratchFolder()];
  openDatabase(join(newer, 'duelhall.db')).exec('PRAGMA user_version = 99');
  await expectOneLine({ DATA_DIR: newer }, /format 99/);
  writeFileSync(
    join(foreign, 'duelhall.db'),
    'Not a database, though long enough to have a header. '.repeat(9),
  );
  await expectOneLine({ DATA_DIR: foreign }, /Cannot use DATA_DIR.*not a database/);
});

test('commands have help, and name what is wrong with their arguments', async () => {
  expect(await runCli(['--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('clear-board [options] <GAME> [PRESET]'),
  });
  expect(await runCli(['ban', '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('duelhall ban [options] <ID>'),
  });
  expect(await runCli(['exprot'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/unknown command 'exprot'\s+\(Did you mean export/),
  });
  await expectOneLine({}, /unknown option '--port'/, ['--port', '80']);
  const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
  expect(await runCli(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
  await expectOneLine({}, /missing required argument 'FILE'/, ['export']);
  await expectOneLine({}, /no store in/, ['ban', 'x']);
  await expectOneLine({}, /Add --yes/, ['clear-board', 'bulls']);
  const { stdout } = await runCli(['strategy', 'beginner']);
  expect([stdout.trim().split('\n').length, stdout.trim().split(/\s/).length]).toEqual([720, 3575]);
});

describeWith(['redis'], 'on Redis', () => {
  test('every key has the prefix, boards are sorted sets, and risky settings and newer formats are noticed', async () => {
    const { url } = await startRedis();
    const redis = new Redis(url);
    await redis.config('SET', 'appendonly', 'no', 'maxmemory-policy', 'allkeys-lru');
    const site = await serve({ REDIS_URL: url });
    const [ada, ming] = await twoPlayers(site);
    await hostWins(ada, ming);
    const keys = await redis.keys('*');
    const board = await redis.zrange('duelhall:list:board:bulls', 0, -1);
    await site.stop();
    await redis.hset('duelhall:site', 'format', 99);
    redis.disconnect();

    expect(site.logs.join()).toMatch(/appendonly yes[^]*noeviction/);
    expect(keys.filter((key) => !key.startsWith('duelhall:') || key.includes(ada.welcome.token))).toEqual([]);
    expect(board).toEqual([expect.stringContaining(ada.id), expect.stringContaining(ming.id)]);
    await expectOneLine({ REDIS_URL: url }, /format 99/);
  });
});
