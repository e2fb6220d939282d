import { readFileSync } from 'node:fs';
import { z } from 'zod';

/** `distUrl` is the built program, which lies beside its package.json. */
export function readVersion(distUrl: URL): string {
  const manifest = readFileSync(new URL('../package.json', distUrl), 'utf8');
  return z.object({ version: z.string() }).parse(JSON.parse(manifest)).version;
}
