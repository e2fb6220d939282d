import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { HostError } from '../../core/base/errors.ts';

const tokensSchema = z.record(z.string(), z.string());

/** A bot's token for each site, by the site's address. */
function readTokens(file: string): Record<string, string> {
  try {
    return existsSync(file) ? tokensSchema.parse(JSON.parse(readFileSync(file, 'utf8'))) : {};
  } catch {
    throw new HostError(
      `${file} is not a bot’s token file. Move it away, or give another with --token-file.`,
    );
  }
}

export function readToken(file: string, site: string): string | undefined {
  return readTokens(file)[site];
}

/** Written beside the file and renamed, so that a crash cannot lose the tokens of other sites. */
export function saveToken(file: string, site: string, token: string): void {
  writeFileSync(`${file}.partial`, `${JSON.stringify({ ...readTokens(file), [site]: token }, null, 2)}\n`, {
    mode: 0o600,
  });
  renameSync(`${file}.partial`, file);
}
