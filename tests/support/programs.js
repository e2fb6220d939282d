import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The outside programs that tests drive: where each may be, what installs it, and what is skipped without it. */
export const PROGRAMS = {
  redis: {
    names: ['redis-server'],
    apt: 'redis-server',
    brew: 'redis',
    suites: 'the Redis half of the store, server, fault and browser suites',
  },
  chromium: {
    names: [
      process.env.CHROMIUM,
      // The headless shell draws no window around each visitor, which saves a quarter of the browser's CPU.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ],
    apt: 'chromium-headless-shell',
    brew: '--cask google-chrome',
    suites: 'tests/browser',
  },
  firefox: {
    names: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    apt: 'firefox-esr',
    brew: '--cask firefox',
    suites: 'the Firefox suite',
  },
  webkit: { names: ['WebKitWebDriver'], apt: 'webkit2gtk-driver', suites: 'the WebKit suite' },
  xvfb: { names: ['Xvfb'], apt: 'xvfb', suites: 'the WebKit suite' },
  nginx: {
    names: ['nginx', '/usr/sbin/nginx'],
    apt: 'nginx-light',
    brew: 'nginx',
    suites: 'the proxy suite',
  },
  gcc: {
    names: process.platform === 'linux' ? ['gcc'] : [],
    apt: 'gcc libc6-dev',
    suites: 'the power-cut tests',
  },
  python: { names: ['python3'], apt: 'python3', brew: 'python', suites: 'the Python bot’s test' },
  prlimit: { names: ['prlimit'], apt: 'util-linux', suites: 'the full-disk test' },
};

function isRunnable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .filter(Boolean)
    .flatMap((name) => (name.includes('/') ? [name] : folders.map((folder) => join(folder, name))))
    .find(isRunnable);
}

export const findProgram = (program) => findOnPath(PROGRAMS[program].names);
