import { execFile, execSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/steps.js';
import { scratchFolder } from './cleanup.ts';

/** The package as its users get it: packed, and unpacked into a project of their own. */
export function installPackage() {
  const project = scratchFolder();
  const home = join(project, 'node_modules/duelhall');
  mkdirSync(home, { recursive: true });
  execSync(`npm pack --ignore-scripts --pack-destination "${project}"`, { cwd: ROOT, stdio: 'pipe' });
  execSync(
    `tar -xf "${join(
      project,
      readdirSync(project).find((name) => name.endsWith('.tgz')),
    )}" --strip-components 1`,
    { cwd: home },
  );
  // Only what it declares, so that a missing dependency shows.
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    mkdirSync(join(project, 'node_modules', name, '..'), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }
  for (const name of readdirSync(join(ROOT, 'docs/examples')))
    copyFileSync(join(ROOT, 'docs/examples', name), join(project, name));
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd: project }).catch((failure) => failure);
  return { project, home, node, cli: join(home, 'dist/server/cli.js') };
}
