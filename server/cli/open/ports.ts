import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { z } from 'zod';
import type { Config } from '../../core/base/config.ts';

const FILE = 'ports.json';
const PORTS_TRIED = 20;
const HIGHEST_PORT = 65_535;
/** Windows and macOS let a program listen on all addresses while another has one of them, and gets its visitors. */
const OWN_ADDRESSES = ['127.0.0.1', '::1', '0.0.0.0', '::'];

const portSchema = z.int().min(1).max(HIGHEST_PORT);
const portsSchema = z.object({ used: z.array(portSchema), last: portSchema.optional() });

/** The ports that a site has been opened on, oldest first. A browser knows its player only on a port where it has been. */
export type Ports = z.infer<typeof portsSchema>;

export function readPorts({ dataDir, redisUrl }: Config): Ports {
  if (redisUrl !== undefined) return { used: [] };
  try {
    return portsSchema.parse(JSON.parse(readFileSync(join(dataDir, FILE), 'utf8')));
  } catch {
    return { used: [] };
  }
}

export function rememberPort(config: Config, port: number): void {
  if (config.redisUrl !== undefined) return;
  const used = [...new Set([...readPorts(config).used, port])].slice(0, PORTS_TRIED);
  try {
    writeFileSync(join(config.dataDir, FILE), JSON.stringify({ used, last: port } satisfies Ports));
  } catch {
    // The site runs without it, and its console tells of a full disk.
  }
}

/** Windows refuses the ports that it has reserved with `EACCES`. An address that this machine lacks is no hindrance. */
function isTakenAt(port: number, host: string): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer((visitor) => visitor.destroy());
    probe.once('error', ({ code }: NodeJS.ErrnoException) =>
      resolve(code === 'EADDRINUSE' || code === 'EACCES'),
    );
    probe.listen({ port, host }, () => probe.close(() => resolve(false)));
  });
}

async function isFree(port: number, { host, metricsPort }: Config): Promise<boolean> {
  for (const address of host === undefined ? OWN_ADDRESSES : [host])
    if (await isTakenAt(port, address)) return false;
  return port !== metricsPort;
}

/** The first free one of `usual`, the ports used before and those after `usual`; or else 0, which asks for any. */
export async function choosePort(config: Config, usual: number, { used }: Ports): Promise<number> {
  // A proxy or a router sends the public address to this port and no other.
  if (config.publicOrigin !== undefined) return usual;
  const following = Array.from({ length: PORTS_TRIED }, (_, step) => Math.min(usual + step, HIGHEST_PORT));
  for (const port of new Set([usual, ...used, ...following])) if (await isFree(port, config)) return port;
  return 0;
}
