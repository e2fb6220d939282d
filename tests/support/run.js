// `npm test`: installs and builds what is missing, then runs jest with any arguments given.
// With `--quick` it runs the rules and the server on SQLite, which need no other program.
import { spawnSync } from 'node:child_process';
import { buildIfNeeded, installIfNeeded, ROOT } from '../../scripts/steps.js';
import { findOnPath, findProgram, PROGRAMS } from './programs.js';
import { buildRelease, isReleaseBuilt, NO_HISTORY, RELEASED_FORMATS } from './release-build.js';

const run = (command, env) =>
  spawnSync(command, {
    shell: true,
    stdio: ['ignore', 'inherit', 'inherit'],
    env: { ...process.env, ...env },
  });
const missing = () => Object.keys(PROGRAMS).filter((program) => !findProgram(program));

function installCommand(programs, sudo) {
  const packages = (manager) => programs.map((program) => PROGRAMS[program][manager]).filter(Boolean);
  if (!findOnPath(['apt-get']))
    return packages('brew')
      .map((name) => `brew install ${name}`)
      .join(' && ');
  return `${sudo}apt-get update -qq && ${sudo}apt-get install -y -qq ${packages('apt').join(' ')}`;
}

function installWithoutAsking(programs) {
  const isRoot = process.getuid?.() === 0;
  const canInstall = findOnPath(['apt-get'])
    ? isRoot || spawnSync('sudo', ['-n', 'true']).status === 0
    : findOnPath(['brew']);
  const command = installCommand(programs, isRoot ? '' : 'sudo -n ');
  if (!canInstall || !command) return;
  console.log(`Installing ${programs.join(', ')}…`);
  run(command, { DEBIAN_FRONTEND: 'noninteractive' });
}

function jest(args, env) {
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const { status } = spawnSync(process.execPath, [...flags, 'node_modules/jest/bin/jest.js', ...args], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  return status ?? 1;
}

function runEverything(args) {
  for (const format of RELEASED_FORMATS) buildRelease(format);
  const hasReleases = RELEASED_FORMATS.every(isReleaseBuilt);
  if (missing().length > 0) installWithoutAsking(missing());
  const status = jest(args);
  for (const program of missing()) {
    const fix = installCommand([program], 'sudo ') || 'it exists only on Linux';
    console.error(`Skipped ${PROGRAMS[program].suites}: ${program} is missing. To fix that: ${fix}`);
  }
  if (!hasReleases) console.error(`Skipped the upgrades from past releases: ${NO_HISTORY}`);
  return process.env.CI && (missing().length > 0 || !hasReleases) ? 1 : status;
}

installIfNeeded();
buildIfNeeded();
const args = process.argv.slice(2);
process.exitCode = args[0] === '--quick' ? jest(args.slice(1), { QUICK_TESTS: '1' }) : runEverything(args);
