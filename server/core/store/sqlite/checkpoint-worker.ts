import { existsSync } from 'node:fs';
import { openDatabase, type Database } from './database.ts';
import { resultCodeOf } from './driver.ts';

const SQLITE_IOERR_FSYNC = 1034;
/** Each copies what was written during the one before, so that little is left for the step that holds writes back. */
const PASSES = 3;

interface Checkpoint {
  path: string;
  format: number;
  /** The log's file is cut back to this. */
  limitBytes: number;
}

/** Only `exec` is used on these: libsql keeps a connection open for as long as a statement of its own exists. */
let open: { db: Database; reader?: Database } | undefined;

/** Gives the cause if a flush failed. A checkpoint that fails in any other way loses nothing, and is tried again. */
function failedFlushOf(work: () => void): string | null {
  try {
    work();
    return null;
  } catch (error) {
    if (resultCodeOf(error) === undefined) throw error;
    return resultCodeOf(error) === SQLITE_IOERR_FSYNC ? 'in a checkpoint' : null;
  }
}

/** Copies the log into the database while the server goes on writing. `finish` must follow. */
export function copy({ path, limitBytes }: Checkpoint): string | null {
  return failedFlushOf(() => {
    // Opening would make a new file in the place of one that was moved.
    if (!existsSync(path)) return;
    open = { db: openDatabase(path) };
    open.db.exec(`PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = ${limitBytes}`);
    for (let pass = 0; pass < PASSES; pass++) {
      // Whoever first writes to a log that is wholly copied begins it again, and waits for the disk to have its new
      // header. While a reader is there, the server cannot be the one. A pass copies only what its reader sees.
      const earlier = open.reader;
      open.reader = openDatabase(path);
      try {
        open.reader.exec('BEGIN; SELECT 1 FROM site');
      } finally {
        earlier?.close();
      }
      open.db.exec('PRAGMA wal_checkpoint(PASSIVE)');
    }
  });
}

/** While the server holds its writes back: copies the little that came meanwhile, and begins the log again. */
export function finish({ format }: Checkpoint): string | null {
  if (!open) return null;
  const { db, reader } = open;
  open = undefined;
  reader?.close();
  try {
    // The second is a write that changes nothing.
    return failedFlushOf(() => db.exec(`PRAGMA wal_checkpoint(PASSIVE); PRAGMA user_version = ${format}`));
  } finally {
    db.close();
  }
}
