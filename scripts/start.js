import { buildIfNeeded, installIfNeeded } from './steps.js';

installIfNeeded();
buildIfNeeded();

// npm passes a signal to its shell, and some shells then end without passing it on. The server must not stay behind.
const shell = process.ppid;
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, 'SIGTERM');
}, 250).unref();

await import(new URL('../dist/server/cli.js', import.meta.url).href);
