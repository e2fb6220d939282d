import { open } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';

const PAUSE_MS = 250;

/**
 * A checkpoint makes the event loop wait until the whole write-ahead log is on disk. Flushing that file from the
 * thread pool meanwhile leaves it little to wait for, and a power cut little to take. SQLite holds no locks on
 * the log, so closing a second handle to it is safe, unlike one to the database.
 */
export function keepWalFlushed(databasePath: string): () => void {
  const stopping = new AbortController();

  async function flush(): Promise<void> {
    const wal = await open(`${databasePath}-wal`, 'r+');
    try {
      for (;;) {
        await delay(PAUSE_MS, undefined, { signal: stopping.signal, ref: false });
        // A disk that fails here fails the commits too, and they report it.
        await wal.datasync().catch(() => undefined);
      }
    } finally {
      await wal.close();
    }
  }

  flush().catch(() => undefined);
  return () => stopping.abort();
}
