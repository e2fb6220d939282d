import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scratchFolder } from '../support/cleanup.ts';
import { freePort, Process } from '../support/processes.ts';
import { checkLog, checkModules, checkPlay } from './checks.ts';
import { checkout, ENV, run } from './tools.ts';

async function installAndPlay(folder: string) {
  const prefix = scratchFolder();
  const tarball = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
  run('npm', ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', tarball], {
    cwd: folder,
  });
  const installed = join(prefix, 'lib/node_modules/duelhall');
  const { exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  for (const { types } of Object.values(exports)) assert.ok(existsSync(join(installed, types)), types);
  checkModules(installed);

  const port = await freePort();
  const env = { HOST: '127.0.0.1', PORT: String(port), DATA_DIR: scratchFolder(), BOT_DELAY_MS: '0' };
  const server = await new Process(join(prefix, 'bin/duelhall'), [], /is ready/, env).start();
  await checkPlay(`http://127.0.0.1:${port}/`, installed);
  checkLog(server.output);
  return 'installed, and played on';
}

export function tarball() {
  const folder = checkout();
  run('npm', ['pack', '--silent'], { cwd: folder });
  return installAndPlay(folder);
}

export function git() {
  const [folder, url] = [scratchFolder(), `git+${pathToFileURL(checkout())}`];
  const direct = spawnSync(
    'npm',
    ['install', '--global', '--loglevel=error', '--prefix', scratchFolder(), url],
    {
      cwd: folder,
      env: ENV,
    },
  );
  assert.match(
    `${direct.status} ${direct.stderr}`,
    /^[1-9][^]*npm pack/,
    'The way that npm breaks must name one that works.',
  );
  run('npm', ['pack', '--silent', url], { cwd: folder });
  return installAndPlay(folder);
}
