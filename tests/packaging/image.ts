// Builds the Dockerfile with buildah, and runs the result. Nothing is pulled: Debian from debootstrap, with
// conda-forge's Node, stands in for the base image.
import assert from 'node:assert/strict';
import { chownSync, copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onCleanup, scratchFolder } from '../support/cleanup.ts';
import { connectPlayer } from '../support/player.ts';
import { freePort, Process, startRedis } from '../support/processes.ts';
import { eventually } from '../support/waiting.ts';
import { checkLog, checkModules, checkPlay, leaveDuel } from './checks.ts';
import { cached, checkout, ENV, linuxNode, run } from './tools.ts';

const NODE_USER = 1000;
/** As in the compose file */
const BACKUP_DIR = '/backups';
const DAILY_BACKUP = /duelhall-[\d-]+\.jsonl\.gz(?=\s)/;
const START_PATIENCE_MS = 120_000;
const ISOLATION = ['--isolation', 'chroot'];
/** How the manual runs a command in the image. */
const COMPOSE_RUN = 'docker compose run --rm -T duelhall';

/** As the real one, it has Node and npm in /usr/local, and a user `node`. */
function makeBase(buildah, name: string) {
  const debian = cached('bookworm', (folder) =>
    run('debootstrap', ['--variant=minbase', 'bookworm', folder]),
  );
  const container = buildah('from', 'scratch');
  const root = buildah('mount', container);
  run('cp', ['-a', `${debian}/.`, root]);
  run('cp', ['-a', join(linuxNode(), 'bin'), join(linuxNode(), 'lib'), join(root, 'usr/local')]);
  buildah('config', '--env', 'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin', container);
  buildah(
    'run',
    ...ISOLATION,
    container,
    '--',
    'useradd',
    '--uid',
    String(NODE_USER),
    '--create-home',
    'node',
  );
  // The build installs packages from wherever this machine does.
  writeFileSync(join(root, 'root/.npmrc'), `registry=${run('npm', ['config', 'get', 'registry'])}`);
  if (ENV.NODE_EXTRA_CA_CERTS) {
    copyFileSync(ENV.NODE_EXTRA_CA_CERTS, join(root, 'etc/extra-ca.pem'));
    buildah('config', '--env', 'NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem', container);
  }
  buildah('commit', '--rm', '--quiet', container, name);
}

export async function image() {
  const [context, storage] = [checkout(), scratchFolder()];
  const global = [
    '--storage-driver',
    'vfs',
    '--root',
    join(storage, 'root'),
    '--runroot',
    join(storage, 'run'),
  ];
  const buildah = (...args: string[]) => run('buildah', [...global, ...args]).trim();
  const [, base] = /^FROM (\S+)/.exec(readFileSync(join(context, 'Dockerfile'), 'utf8'));
  makeBase(buildah, base);
  buildah('build', ...ISOLATION, '--pull-never', '--format', 'docker', '--tag', 'duelhall', context);
  const { Cmd, Healthcheck, Volumes } = JSON.parse(buildah('inspect', '--type', 'image', 'duelhall')).Docker
    .config;
  const container = buildah('from', '--pull-never', 'duelhall');
  // buildah would mount volumes of its own over those that it is given.
  for (const path of Object.keys(Volumes)) buildah('config', '--volume', `${path}-`, container);
  const root = buildah('mount', container);
  checkModules(join(root, 'app'), join(root, 'usr/local/bin/node'));

  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  /** The arguments that run a command with new volumes. Docker gives each the owner of its folder in the image. */
  function newSite(settings = {}) {
    const volumes = ['/data', BACKUP_DIR].flatMap((path) => {
      const [folder, { uid, gid }] = [scratchFolder(), statSync(join(root, path))];
      chownSync(folder, uid, gid);
      return ['--volume', `${folder}:${path}`];
    });
    const env = Object.entries({ HOST: '127.0.0.1', PORT: port, BOT_DELAY_MS: 0, BACKUP_DIR, ...settings });
    return [
      ...global,
      'run',
      ...ISOLATION,
      ...volumes,
      ...env.flatMap((pair) => ['--env', pair.join('=')]),
      container,
      '--',
    ];
  }

  /** Gives a way to stop it as Docker does, by a signal to the command's own process. */
  async function start(site: string[]) {
    const announced = ['sh', '-c', 'echo "pid $$ user $(id -un)"; exec "$@"', 'sh', ...Cmd];
    const server = await new Process('buildah', [...site, ...announced], /is ready/).start(START_PATIENCE_MS);
    const [, pid, user] = /pid (\d+) user (\w+)/.exec(server.output);
    onCleanup(() => server.child.exitCode === null && process.kill(Number(pid), 'SIGKILL'));
    assert.equal(user, 'node');
    run('buildah', [...site, ...Healthcheck.Test.slice(1)]);
    return async function stop() {
      process.kill(Number(pid), 'SIGTERM');
      // Signal 0 only waits for the end.
      assert.equal(await server.kill(0), 0);
      assert.match(server.output, /"signal":"SIGTERM"/);
      checkLog(server.output);
      assert.throws(() => run('buildah', [...site, ...Healthcheck.Test.slice(1)]));
    };
  }

  const manual = readFileSync(join(context, 'docs/backups.md'), 'utf8').split('\n');
  function asInManual(start: string, site: string[], change = (line: string) => line) {
    const line = change(manual.find((each) => each.startsWith(`${COMPOSE_RUN} ${start}`)));
    return run('sh', ['-c', line.replace(COMPOSE_RUN, 'buildah "$@"'), 'sh', ...site], { cwd: storage });
  }

  const [site, onSqlite, onRedis] = [newSite(), newSite(), newSite({ REDIS_URL: (await startRedis()).url })];
  let stop = await start(site);
  await checkPlay(url, join(root, 'app'));
  const finishDuel = await leaveDuel(await connectPlayer(url), await connectPlayer(url));
  asInManual('duelhall export', site);
  await stop();

  // A start that finds players writes the day's backup.
  stop = await start(site);
  const [daily] = await eventually(() => DAILY_BACKUP.exec(asInManual('ls', site)), START_PATIENCE_MS);
  asInManual('cat', site, (line) => line.replace(DAILY_BACKUP, daily));
  await finishDuel(url);
  await stop();

  asInManual('duelhall import', onSqlite);
  asInManual('duelhall import', onRedis, (line) => `${line}.gz`);
  for (const restored of [onSqlite, onRedis]) {
    stop = await start(restored);
    await finishDuel(url);
    await stop();
  }
  assert.deepEqual(readdirSync(join(root, 'data')), [], 'Data belongs in the volume.');
  return `built on a stand-in for ${base} (debootstrap, and conda-forge’s Node); played on as node, stopped by SIGTERM, restarted in mid-duel, and restored from an export into SQLite and from a daily backup into Redis`;
}
