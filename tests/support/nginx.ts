import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup.ts';
import { Process } from './processes.ts';
import { findProgram } from './programs.js';

/** The configuration that compose.yaml mounts, with loopback addresses for its host names. */
export function startNginx(port: number, [one, two]: number[]) {
  const folder = scratchFolder();
  const site = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('one:3000', `127.0.0.1:${one}`)
    .replace('two:3000', `127.0.0.1:${two}`)
    .replace('listen 8080', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  // One worker, which is the worst case, and no master to leave behind.
  const main = `daemon off; master_process off; pid ${folder}/pid; error_log stderr notice;`;
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${main}\n${site.replace('\nhttp {', `$& ${temporary.join(' ')}`)}`,
  );
  return new Process(
    findProgram('nginx'),
    ['-e', 'stderr', '-c', join(folder, 'nginx.conf')],
    /getrlimit|event method/,
  ).start();
}
