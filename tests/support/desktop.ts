import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { onCleanup, scratchFolder } from './cleanup.ts';
import { eventually } from './waiting.ts';

/** Stands in for the system's way to open a browser, in any process that has this `PATH`. */
export function fakeBrowser() {
  const folder = scratchFolder();
  const log = join(folder, 'opened');
  for (const name of ['xdg-open', 'open'])
    writeFileSync(join(folder, name), `#!/bin/sh\necho "$1" >> "${log}"\n`, { mode: 0o755 });
  let taken = 0;
  const opened = () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : []);
  return {
    PATH: folder + delimiter + process.env.PATH,
    /** The next address that is opened. */
    async next(patienceMs?: number) {
      const url = await eventually(() => opened()[taken], patienceMs);
      taken++;
      return new URL(url);
    },
  };
}

/** Another program takes the port. Gives a way to end it. */
export async function occupy(port: number) {
  const server = createServer((_request, response) => response.end('Another program')).listen(
    port,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onCleanup(close);
  return close;
}
