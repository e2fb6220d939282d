// npm run packaging [-- WAY...]: sets duelhall up in each way that the manual gives, and plays on it.
// It needs package registries and takes minutes, so it is not part of `npm test`.
import { cleanUp } from '../support/cleanup.ts';
import { findOnPath } from '../support/programs.js';
import { linux, windows } from './download.ts';
import { https, systemd } from './https.ts';
import { image } from './image.ts';
import { git, tarball } from './npm.ts';

/** Each check gives a line on what it saw. */
const WAYS = {
  tarball: { check: tarball, needs: [] },
  git: { check: git, needs: [] },
  linux: { check: linux, needs: ['Linux', 'micromamba', 'unzip'] },
  windows: { check: windows, needs: ['Linux', 'micromamba', 'unzip', 'wine'] },
  https: { check: https, needs: ['Linux', 'micromamba', 'caddy'] },
  systemd: { check: systemd, needs: ['systemd-analyze'] },
  image: { check: image, needs: ['Linux', 'root', 'micromamba', 'buildah', 'debootstrap', 'redis-server'] },
};

const MACHINE = {
  Linux: process.platform === 'linux' && process.arch === 'x64',
  root: process.getuid?.() === 0,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in WAYS));
if (unknown) throw new Error(`There is no way "${unknown}". There are: ${Object.keys(WAYS).join(', ')}.`);

for (const name of asked.length > 0 ? asked : Object.keys(WAYS)) {
  const missing = WAYS[name].needs.filter((need) => !(MACHINE[need] ?? findOnPath([need])));
  if (missing.length > 0) {
    console.log(`${name}: skipped, since it needs ${missing.join(', ')}`);
    if (asked.length > 0) process.exitCode = 1;
    continue;
  }
  try {
    console.log(`${name}: ${await WAYS[name].check()}`);
  } catch (failure) {
    console.error(`${name}: FAILED`, failure);
    process.exitCode = 1;
  } finally {
    await cleanUp();
  }
}
