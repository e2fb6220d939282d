import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { HostError } from './errors.ts';

export const DATABASE_FILE = 'duelhall.db';

/** Docker's `--env-file` and Windows's `set` keep the quotes that a shell would drop. */
export function unquoted(text: string): string {
  return text.replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$|^‘(.*)’$/s, '$1$2$3$4').trim();
}

/** What only a shell could have made sense of: another user's home, a variable, or half a pair of quotes. */
const UNEXPANDED = /^~|^\$[{A-Za-z]|^%\w+%|^["'“‘]|["”]$/;

export const expanded = (typed: string): string => unquoted(typed).replace(/^~(?=$|[\\/])/, () => homedir());

/** The folder that a setting means, unless only a shell could tell. */
export function findFolder(typed: string): string | undefined {
  return UNEXPANDED.test(expanded(typed)) ? undefined : resolve(expanded(typed));
}

/** The folder that `DATA_DIR` means. A store under the literal text is refused, since passing over it would look like its loss. */
export function findDataDir(typed: string): string {
  const meant = expanded(typed) || './data';
  const isUnclear = UNEXPANDED.test(meant);
  const literal = resolve(typed);
  if (meant === typed && !isUnclear) return literal;
  // The path is named with a separator at its end, where a quote would be refused.
  if (existsSync(join(literal, DATABASE_FILE)))
    throw new HostError(
      `DATA_DIR is ${typed}, and there is a store in a folder of literally that name: ${literal}${sep} (to use it, set DATA_DIR to exactly that path, or move the folder to where you meant it).`,
    );
  if (isUnclear)
    throw new HostError(
      `DATA_DIR has a ~, a variable or a quote that no shell has expanded: ${typed}. Give the folder’s full path.`,
    );
  return resolve(meant);
}
