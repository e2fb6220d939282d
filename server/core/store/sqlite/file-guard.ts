import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { StoreUnavailable } from '../../base/errors.ts';
import type { Database } from './database.ts';

const inodeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;

/**
 * Outside Windows, SQLite goes on writing to a file that has been deleted, and all of it is lost when the server
 * stops. This refuses such writes, and saves what the server still holds.
 */
export class FileGuard {
  private readonly inodes: ReadonlyMap<string, number | undefined>;
  private advice: string | undefined;

  constructor(
    private readonly db: Database,
    private readonly path: string,
  ) {
    const files = process.platform === 'win32' ? [] : [path, `${path}-wal`];
    this.inodes = new Map(files.map((file) => [file, inodeOf(file)]));
  }

  /** Throws `StoreUnavailable` for as long as a file is not where it was. */
  check(): void {
    for (const [file, inode] of this.inodes) {
      if (inodeOf(file) === inode) continue;
      throw new StoreUnavailable(`${file} was deleted, moved or replaced. ${this.advice ?? ''}`.trim());
    }
    this.advice = undefined;
  }

  /** With each heartbeat. Copying holds the server up, but by then it serves nobody. */
  checkAndRescue(): void {
    try {
      this.check();
    } catch {
      this.advice ??= this.rescue();
      this.check();
    }
  }

  /** A folder that has gone is not made again, since that would be in the way of moving it back. */
  private rescue(): string {
    const folder = dirname(this.path);
    const name = `duelhall-rescued-${Date.now()}.db`;
    const copy = join(existsSync(folder) ? folder : dirname(folder), name);
    try {
      // It holds the secrets of matches in play.
      writeFileSync(copy, '', { mode: 0o600, flag: 'wx' });
      this.db.command('VACUUM INTO ?')([copy]);
      return `The store is saved in ${copy}. Stop the server, make that file ${basename(this.path)} in an empty DATA_DIR, and start again.`;
    } catch (error) {
      return `The store could not be saved in ${copy}: ${error instanceof Error ? error.message : String(error)}. Put it back, or restore an export.`;
    }
  }
}
