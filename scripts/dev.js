import { spawn } from 'node:child_process';
import { buildIfNeeded, installIfNeeded, ROOT, TSC, VITE } from './steps.js';

installIfNeeded();
buildIfNeeded();

// Vite serves the client on PORT, and passes the API and the socket to the server on the port after it.
const port = Number(process.env.PORT ?? 3000);
const env = { ...process.env, PORT: String(port + 1) };

const children = [
  [TSC, '--project', 'tsconfig.build.json', '--watch', '--preserveWatchOutput'],
  ['--watch', '--watch-preserve-output', 'dist/server/cli.js'],
  [VITE, 'client', '--port', String(port), '--strictPort', '--clearScreen', 'false'],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, env, stdio: ['ignore', 'inherit', 'inherit'] }));

/** @returns {void} */
function stopAll() {
  for (const child of children) child.kill();
}

for (const child of children) child.on('exit', stopAll);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stopAll);
