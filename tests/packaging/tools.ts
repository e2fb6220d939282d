import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';
import { scratchFolder } from '../support/cleanup.ts';

/** Without what `npm run` adds, which would point npm back at this checkout. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_|global_)?prefix)/.test(name),
  ),
);

/** Gives its standard output. A failure throws, with its standard error. */
export const run = (command: string, args: string[], options = {}): string =>
  execFileSync(command, args, {
    env: ENV,
    encoding: 'utf8',
    maxBuffer: Infinity,
    timeout: 20 * 60_000,
    stdio: 'pipe',
    ...options,
  });

/** The last commit. */
export function checkout() {
  const folder = scratchFolder();
  run('git', ['clone', '--quiet', ROOT, folder]);
  return folder;
}

/** A folder that is made once, and kept until the packages are installed again. */
export function cached(name: string, make: (folder: string) => void) {
  const cache = join(ROOT, 'node_modules/.cache/duelhall');
  const folder = join(cache, name);
  if (existsSync(`${folder}.done`)) return folder;
  mkdirSync(cache, { recursive: true });
  rmSync(folder, { recursive: true, force: true });
  make(folder);
  writeFileSync(`${folder}.done`, '');
  return folder;
}

export const fromCondaForge = (platform: string, wanted: string) =>
  cached(`${platform}-${wanted.replace(/\W+/g, '-')}`, (folder) =>
    run('micromamba', [
      'create',
      '--yes',
      '--prefix',
      folder,
      '--platform',
      platform,
      '--override-channels',
      '-c',
      'conda-forge',
      wanted,
    ]),
  );

export const linuxNode = () => fromCondaForge('linux-64', 'nodejs=24');
