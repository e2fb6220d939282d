// The compose file's https profile and the systemd unit, as far as they can be tried without Docker, systemd or a domain.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from '../../scripts/steps.js';
import { scratchFolder } from '../support/cleanup.ts';
import { hostWins } from '../support/duel.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort, Process, spawnServer } from '../support/processes.ts';
import { checkLog } from './checks.ts';
import { fromCondaForge, run } from './tools.ts';

const UNIT = join(ROOT, 'deploy/duelhall.service');
/** What the manual gives as one address's limit. */
const WRONG_KEYS = 20;

function composeServices(profile: string, settings: string) {
  const envFile = join(scratchFolder(), '.env');
  writeFileSync(envFile, settings);
  const compose = join(fromCondaForge('linux-64', 'docker-compose'), 'bin/docker-compose');
  const args = ['--env-file', envFile, '--profile', profile, 'config', '--format', 'json'];
  return JSON.parse(run(compose, args, { cwd: ROOT, env: {} })).services;
}

/** The ports that other machines can reach. */
const exposed = (services) =>
  Object.entries(services).flatMap(([name, { ports = [] }]) =>
    ports.filter(({ host_ip }) => host_ip !== '127.0.0.1').map(({ published }) => `${name}:${published}`),
  );

/** The shipped Caddyfile, on loopback, with a certificate authority of its own that nothing is told to trust. */
async function startCaddy(env: Record<string, string>, httpPort: number, httpsPort: number) {
  const HOME = scratchFolder();
  const options = [
    'admin off',
    'local_certs',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    `http_port ${httpPort}`,
    `https_port ${httpsPort}`,
  ];
  const file = join(HOME, 'Caddyfile');
  writeFileSync(file, `{\n${options.join('\n')}\n}\n${readFileSync(join(ROOT, 'deploy/Caddyfile'))}`);
  await new Process('caddy', ['run', '--config', file], /certificate obtained successfully/, {
    ...env,
    HOME,
  }).start();
  return readFileSync(join(HOME, '.local/share/caddy/pki/authorities/local/root.crt'));
}

export async function https() {
  assert.deepEqual(exposed(composeServices('', '')), ['duelhall:3000']);
  assert.ok(exposed(composeServices('cluster', '')).includes('proxy:8080'));
  assert.throws(
    () => composeServices('https', 'DOMAIN=games.example\nHOST=0.0.0.0'),
    /DOMAIN is set, so \.env must not have HOST=0\.0\.0\.0/,
  );
  const [shell, ...args] = composeServices('https', '').caddy.command.map((word) =>
    word.replaceAll('$$', '$'),
  );
  assert.match(
    String(spawnSync(shell, args, { env: { PATH: '/usr/bin:/bin' } }).stderr),
    /DOMAIN: set it in \.env/,
  );

  const [httpPort, httpsPort] = [await freePort(), await freePort()];
  const services = composeServices('https', `DOMAIN=localhost:${httpsPort}`);
  assert.deepEqual(exposed(services), ['caddy:80', 'caddy:443', 'caddy:443']);
  assert.equal(services.caddy.environment.UPSTREAM, `duelhall:${services.duelhall.environment.PORT}`);
  const { PUBLIC_URL, TRUST_PROXY } = services.duelhall.environment;
  const server = await spawnServer({ PUBLIC_URL, TRUST_PROXY, DATA_DIR: scratchFolder() });
  const ca = await startCaddy(
    { ...services.caddy.environment, UPSTREAM: `127.0.0.1:${server.port}` },
    httpPort,
    httpsPort,
  );

  const url = `https://localhost:${httpsPort}/`;
  const answer = await new Promise((resolve, reject) =>
    get(`${url}api/site`, { ca, family: 4 }, resolve).on('error', reject),
  );
  assert.equal(JSON.parse(await text(answer)).url, url);
  assert.match(answer.headers['strict-transport-security'], /max-age/);
  const redirect = await fetch(`http://localhost:${httpPort}/wall`, { redirect: 'manual' });
  assert.match(redirect.headers.get('location'), /^https:\/\/localhost.*\/wall$/);

  const connectFrom = (localAddress: string, auth = {}, headers = {}) =>
    connectPlayer(url, auth, {
      ca,
      family: 4,
      localAddress,
      extraHeaders: { origin: new URL(url).origin, ...headers },
    });
  const [ada, ming] = await Promise.all([connectFrom('127.0.0.2'), connectFrom('127.0.0.3')]);
  assert.equal(ada.view(await hostWins(ada, ming)).result.winner, 0);

  // Limits count each client's own address: neither the proxy's, nor one that the client names.
  const wrongKey = (address: string, headers = {}) =>
    connectFrom(address, { recovery: 'wrong' }, headers).catch(({ data }) => data.code);
  for (let tries = 0; tries < WRONG_KEYS; tries++) assert.equal(await wrongKey('127.0.0.2'), 'unknown_token');
  assert.equal(await wrongKey('127.0.0.2', { 'X-Forwarded-For': '127.0.0.4' }), 'rate_limited');
  assert.equal(await wrongKey('127.0.0.3'), 'unknown_token');
  checkLog(server.output);
  return `compose publishes only Caddy; a duel through Caddy ${run('caddy', ['version']).split(/\s/)[0]}, with its own certificates, and clients’ own addresses`;
}

export function systemd() {
  // It only warns of a line that it does not understand.
  const { status, stdout, stderr } = spawnSync('systemd-analyze', ['verify', UNIT], { encoding: 'utf8' });
  assert.deepEqual({ status, said: stdout + stderr }, { status: 0, said: '' });
  const rating = run('systemd-analyze', ['security', '--offline=true', '--threshold=20', UNIT]);
  return `the unit is verified, not run; its exposure is ${/: ([\d.]+) OK/.exec(rating)[1]} of 10`;
}
