import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { HostError } from './errors.ts';

export const DATABASE_FILE = 'duelhall.db';

/** Docker's `--env-file` and Windows's `set` keep the quotes that a shell would drop. */
export function unquoted(text: string): string {
  return text.replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$|^‘(.*)’$/s, '$1$2$3$4').trim();
}

/** What only a shell could have made sense of: another user's home, a variable, or half a pair of quotes. */
const UNEXPANDED = /^~|^\$[{A-Za-z]|^%\w+%|^["'“‘]|["”]$/;

/** The folder that `DATA_DIR` means. Version 0.1.0 took it literally, and a store that it made there stays in use. */
export function findDataDir(typed: string): { folder: string; warning?: string } {
  const meant = (unquoted(typed) || './data').replace(/^~(?=$|[\\/])/, () => homedir());
  const isUnclear = UNEXPANDED.test(meant);
  const literal = resolve(typed);
  if (meant === typed && !isUnclear) return { folder: literal };
  if (existsSync(join(literal, DATABASE_FILE))) {
    return {
      folder: literal,
      warning: `DATA_DIR is ${typed}, which an earlier duelhall took literally, so the store is in ${literal}. It is still used. Stop the server, move that folder to where you meant it, and set DATA_DIR to its full path.`,
    };
  }
  if (isUnclear)
    throw new HostError(
      `DATA_DIR has a ~, a variable or a quote that no shell has expanded: ${typed}. Give the folder’s full path.`,
    );
  return { folder: resolve(meant) };
}
