// Builds the release of format 1 from the repository's history, so that tests can run it beside today's code.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/steps.js';

const COMMIT = 'daad46e';

export const RELEASE_FOLDER = join(tmpdir(), `duelhall-release-${COMMIT}`);

export const isReleaseBuilt = () => existsSync(join(RELEASE_FOLDER, 'dist/.duelhall-build'));

export const NO_HISTORY = `commit ${COMMIT} is not in this clone. To fix that: git fetch --unshallow`;

export function buildRelease() {
  if (
    isReleaseBuilt() ||
    spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0
  )
    return;
  console.log(`Building the release ${COMMIT}…`);
  // Under its final name only once it is whole.
  const cwd = mkdtempSync(`${RELEASE_FOLDER}-`);
  execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), COMMIT], { cwd: ROOT });
  execSync('tar -xf source.tar && node server/launch/build.js', { cwd, stdio: 'inherit' });
  rmSync(RELEASE_FOLDER, { recursive: true, force: true });
  renameSync(cwd, RELEASE_FOLDER);
}
