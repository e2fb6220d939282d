import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from '../../../../client/sdk/index.ts';
import { canBuildOn } from '../../../../scripts/steps.js';
import { readConfig } from '../../../../server/core/base/config.ts';
import { siteAddresses } from '../../../../server/core/http/addresses.ts';
import { onCleanup } from '../../../support/cleanup.ts';
import { CONNECTIONS_PER_ADDRESS } from '../../../../server/core/socket/admission.ts';
import { startNginx } from '../../../support/nginx.ts';
import { freePort } from '../../../support/processes.ts';
import { startRelay } from '../../../support/relay.ts';
import { startSite } from '../../../support/site.ts';
import { describeWith } from '../../../support/suites.ts';

const read = (path) => readFileSync(new URL(`../../../../${path}`, import.meta.url), 'utf8');

test('virtual adapters come last, whatever they are called, and each address is offered', () => {
  const adapter = (address, mac) => [{ address, mac, family: 'IPv4', internal: false }];
  const interfaces = {
    'Ethernet 2': adapter('192.168.56.1', '0a:00:27:00:00:0c'),
    '以太网 3': adapter('192.168.80.7', '00:50:56:C0:00:08'),
    Hotspot: adapter('192.168.137.1', '3e:22:fb:00:00:01'),
    'Wi-Fi': adapter('10.4.0.23', '3c:22:fb:00:00:01'),
  };
  expect(siteAddresses(readConfig({}), interfaces, 'http://localhost:3000')).toEqual({
    url: 'http://10.4.0.23:3000/',
    isFixed: false,
    others: ['http://192.168.137.1:3000/', 'http://192.168.80.7:3000/', 'http://192.168.56.1:3000/'],
  });
  expect(siteAddresses(readConfig({}), interfaces, 'http://10.4.0.23:3000').others).toEqual([]);
});

test('a refused origin and a proxy that is not trusted each log one hint', async () => {
  const site = await startSite();
  for (let count = 0; count < 3; count++) {
    await site.connect({}, { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } });
    await expect(
      site.connect({}, { extraHeaders: { origin: 'http://club.test:8080' } }),
    ).rejects.toBeDefined();
  }
  expect(site.logs.map((line) => JSON.parse(line)).slice(1)).toMatchObject([
    { warning: 'proxy_untrusted' },
    { warning: 'origin_refused', msg: expect.stringMatching(/club.test:8080.*PUBLIC_URL.*Host header/) },
  ]);
});

test('the client falls back to polling behind a proxy that swallows WebSocket upgrades', async () => {
  const site = await startSite();
  const relay = await startRelay(site.app.port);
  relay.swallows = /upgrade: websocket/i;
  const client = await connect({ url: `http://127.0.0.1:${relay.port}/` });
  onCleanup(() => client.close());
  expect(await client.request('match:create', { game: 'bulls' })).toMatchObject({ ok: true });
});

test('npm start takes the Node versions that package.json names, and no tool’s stricter range stops it', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '23.1.0', '24.0.0'];
  expect(versions.filter(canBuildOn)).toEqual(['20.19.0', '22.12.0', '23.1.0', '24.0.0']);
  const { packages } = JSON.parse(read('package-lock.json'));
  expect(JSON.parse(read('package.json')).engines.node).toBe(packages['node_modules/vite'].engines.node);
  expect(read('scripts/steps.js')).toContain('--no-engine-strict');
});

test('compose gives nginx its whole configuration, and files enough for two connections a socket', () => {
  const [conf, compose] = [read('deploy/nginx.conf'), read('compose.yaml')];
  const setting = (name) => Number(new RegExp(`${name} (\\d+);`).exec(conf)[1]);
  expect(compose).toContain('./deploy/nginx.conf:/etc/nginx/nginx.conf:ro');
  expect(setting('worker_connections')).toBeGreaterThan(4 * CONNECTIONS_PER_ADDRESS);
  expect(setting('worker_rlimit_nofile')).toBeGreaterThan(setting('worker_connections'));
  expect(compose).toContain(`nofile: ${setting('worker_rlimit_nofile')} `);
});

describeWith(['nginx'], 'the shipped nginx configuration', () => {
  test('holds more requests open than nginx does by default', async () => {
    const count = 400;
    const held = [];
    const server = createServer((_, response) => {
      if (held.push(response) === count) for (const each of held) each.end();
    }).listen(0, '127.0.0.1');
    onCleanup(() => server.close());
    await once(server, 'listening');
    const port = await freePort();
    await startNginx(port, [server.address().port, server.address().port]);
    const ask = async () => (await fetch(`http://127.0.0.1:${port}/`)).status;
    expect(await Promise.all(Array.from({ length: count }, ask))).toEqual(Array(count).fill(200));
  });

  test('finds a script on whichever server has it, and passes an outer proxy’s https on', async () => {
    const ports = await Promise.all(
      ['old', 'new'].map(async (release) => {
        const server = createServer(({ url, headers }, response) =>
          response
            .writeHead(url.endsWith(`${release}.js`) || url === '/' ? 200 : 404)
            .end(headers['x-forwarded-proto']),
        ).listen(0, '127.0.0.1');
        onCleanup(() => server.close());
        await once(server, 'listening');
        return server.address().port;
      }),
    );
    const port = await freePort();
    await startNginx(port, ports);
    const get = (path, headers = {}) => fetch(`http://127.0.0.1:${port}/${path}`, { headers });
    const paths = Array.from({ length: 10 }, () => ['assets/old.js', 'games/assets/new.js']).flat();
    expect(new Set(await Promise.all(paths.map(async (path) => (await get(path)).status)))).toEqual(
      new Set([200]),
    );
    expect((await get('assets/neither.js')).status).toBe(404);
    expect(await (await get('')).text()).toBe('http');
    expect(await (await get('', { 'x-forwarded-proto': 'https' })).text()).toBe('https');
  });
});
