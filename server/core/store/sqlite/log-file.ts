import { closeSync, fdatasync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { promisify } from 'node:util';

const CHUNK_BYTES = 1 << 20;
const flushFile = promisify(fdatasync);

/**
 * SQLite's write-ahead log. SQLite holds no locks on it, so closing a second handle to it is safe, unlike one to the
 * database. The handle stays open, because Linux reports a failed write only to those that were open by then.
 */
export class LogFile {
  private readonly fd: number;

  constructor(databasePath: string) {
    this.fd = openSync(`${databasePath}-wal`, 'r+');
  }

  get sizeBytes(): number {
    return fstatSync(this.fd).size;
  }

  /** From the thread pool. On macOS, Node does this with `F_FULLFSYNC`. */
  flush(): Promise<void> {
    return flushFile(this.fd);
  }

  /**
   * Within a transaction. After a failed flush the system may keep pages in memory that it will never write, and a
   * power cut would then end the log there, with all that came later. Writing them again makes the next flush take them.
   */
  rewrite(): void {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let position = 0, size; (size = readSync(this.fd, chunk, 0, CHUNK_BYTES, position)) > 0;)
      position += writeSync(this.fd, chunk, 0, size, position);
  }

  close(): void {
    closeSync(this.fd);
  }
}
