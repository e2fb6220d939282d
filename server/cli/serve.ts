import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { startApp } from '../app.ts';
import type { Config } from '../base/config.ts';
import { lanAddresses } from '../http/addresses.ts';
import { createLog } from '../base/log.ts';

/** Time for a load balancer to see `/readyz` fail. */
const NOTICE_MS = 400;
/** Everything acknowledged is stored already, so leaving without the rest of the farewell loses nothing. */
const EXIT_LIMIT_MS = 4500;

function banner(config: Config, port: number): string {
  const { host, basePath, publicOrigin, redisUrl, dataDir } = config;
  const url = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${port}${basePath}`;
  const lan = lanAddresses(config, networkInterfaces()).map(url);
  const local = url(host === undefined || host === '0.0.0.0' || host === '::' ? 'localhost' : host);
  const published = publicOrigin === undefined ? [] : [publicOrigin + basePath];
  const lines = [
    'duelhall is ready.',
    `  Local:  ${local}`,
    ...lan.map((address) => `  LAN:    ${address}`),
    ...published.map((address) => `  Public: ${address}`),
    `  Store:  ${redisUrl === undefined ? dataDir : `Redis at ${new URL(redisUrl).host}`}`,
  ];
  if (process.stdout.isTTY)
    lines.push('', renderUnicodeCompact(published[0] ?? lan[0] ?? local, { border: 2 }));
  return lines.join('\n');
}

export async function serve(config: Config): Promise<void> {
  // Left alone, V8 lets garbage grow to four times the live heap on a machine with memory to spare.
  setFlagsFromString('--heap-growing-percent=200');
  // After a burst of new matches V8 takes requests for long-lived objects, and each collection then takes twice as long.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const log = createLog(config.logLevel);
  const app = await startApp(config, { log });
  let isStopping = false;
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      if (isStopping) return;
      isStopping = true;
      log.info({ signal }, 'Stopping');
      setTimeout(() => process.exit(), EXIT_LIMIT_MS);
      void app.stop(signal === 'SIGTERM' ? NOTICE_MS : 0).finally(() => process.exit());
    });
  }
  console.log(banner(config, app.port));
}
