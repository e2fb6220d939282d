// Runs a TypeScript script against a current build.
import { spawnSync } from 'node:child_process';
import { buildIfNeeded, installIfNeeded } from './steps.js';

installIfNeeded();
buildIfNeeded();
process.exitCode =
  spawnSync(process.execPath, ['--import', 'tsx', ...process.argv.slice(2)], { stdio: 'inherit' }).status ??
  1;
