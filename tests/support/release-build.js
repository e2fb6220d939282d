// Builds past releases from the repository's history, so that tests can run them beside today's code.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';

/** By the format that each one stores. */
const RELEASES = {
  1: { commit: 'daad46e', build: 'server/launch/build.js', sdk: 'dist/client/connection/index.js' },
  2: { commit: '8dee934', build: 'scripts/build.js', sdk: 'dist/client/sdk/index.js' },
};

export const RELEASED_FORMATS = Object.keys(RELEASES).map(Number);

export const releaseFolder = (format) => join(tmpdir(), `duelhall-release-${RELEASES[format].commit}`);

export const releasedSdk = (format) => join(releaseFolder(format), RELEASES[format].sdk);

export const isReleaseBuilt = (format) => existsSync(join(releaseFolder(format), 'dist/.duelhall-build'));

export const NO_HISTORY = 'the past releases are not in this clone. To fix that: git fetch --unshallow';

export function buildRelease(format) {
  const { commit, build } = RELEASES[format];
  if (
    isReleaseBuilt(format) ||
    spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0
  )
    return;
  console.log(`Building the release ${commit}…`);
  const folder = releaseFolder(format);
  // Under its final name only once it is whole.
  const cwd = mkdtempSync(`${folder}-`);
  execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), commit], { cwd: ROOT });
  execSync(`tar -xf source.tar && node ${build}`, { cwd, stdio: 'inherit' });
  rmSync(folder, { recursive: true, force: true });
  renameSync(cwd, folder);
}
