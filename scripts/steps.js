// Plain JavaScript on Node's own modules, because this runs before anything is installed or built.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');
export const VITE = join(ROOT, 'node_modules/vite/bin/vite.js');

const INSTALL_STAMP = join(ROOT, 'node_modules/.duelhall-install');
const BUILD_STAMP = join(ROOT, 'dist/.duelhall-build');
const SOURCES = [
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'shared',
  'server',
  'client',
  'scripts/i18n',
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap((path) => filesIn(join(ROOT, path)))) {
    hash.update(file.slice(ROOT.length)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @param {string[]} paths
 * @returns {boolean}
 */
function isCurrent(stamp, paths) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(paths);
}

/**
 * Runs a script with this Node, and ends the process if it fails.
 * @param {string[]} args
 * @returns {void}
 */
function runNode(args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: ['inherit', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {void} */
export function markInstalled() {
  writeFileSync(INSTALL_STAMP, fingerprint(['package-lock.json']));
}

/**
 * The range of `engines` in package.json, which is Vite's.
 * @param {string} version
 * @returns {boolean}
 */
export function canBuildOn(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/** @returns {void} */
export function installIfNeeded() {
  if (!canBuildOn(process.versions.node)) {
    console.error(
      `duelhall needs Node 20.19 or a later 20, or 22.12 or later. This is ${process.versions.node}.`,
    );
    process.exit(1);
  }
  if (isCurrent(INSTALL_STAMP, ['package-lock.json'])) return;
  console.error('Installing packages…');
  // Through a shell, because npm is a batch file on Windows. No package here needs its install script.
  const { status } = spawnSync(
    'npm ci --include=dev --ignore-scripts --no-engine-strict --no-audit --no-fund',
    {
      cwd: ROOT,
      // Standard output may be a command's own, such as an export's.
      stdio: ['inherit', 2, 2],
      shell: true,
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  markInstalled();
}

/** @returns {void} */
export function build() {
  console.error('Building…');
  const sources = fingerprint(SOURCES);
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  runNode([TSC, '--project', 'tsconfig.build.json']);
  cpSync(join(ROOT, 'client/locales'), join(ROOT, 'dist/client/locales'), { recursive: true });
  runNode([VITE, 'build', 'client', '--logLevel', 'warn']);
  chmodSync(join(ROOT, 'dist/server/cli.js'), 0o755);
  writeFileSync(BUILD_STAMP, sources);
}

/** @returns {void} */
export function buildIfNeeded() {
  if (!isCurrent(BUILD_STAMP, SOURCES)) build();
}
