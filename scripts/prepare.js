// npm runs this after an install in the checkout, before `npm pack`, and when installing from a git URL.
import { existsSync } from 'node:fs';
import { buildIfNeeded, installIfNeeded, markInstalled, VITE } from './steps.js';

const command = process.env.npm_command ?? '';
const hasJustInstalled = ['ci', 'install'].includes(command);

// npm installs a git URL's build tools globally in place of the package, and would end with no command and no error.
if (process.env.npm_config_global === 'true' && !existsSync(VITE)) {
  console.error(
    'npm cannot build duelhall during a global install. Clone it, run "npm pack" in the clone, and then "npm install --global duelhall-*.tgz".',
  );
  process.exit(1);
}

// An install with --omit=dev has no tools to build with, and has not asked for any.
if (!hasJustInstalled) installIfNeeded();
else if (existsSync(VITE)) markInstalled();
if (existsSync(VITE)) buildIfNeeded();
