import { existsSync, rmSync, writeFile } from 'node:fs';
import { HostError } from '../../base/errors.ts';
import type { Warnings } from '../../base/warnings.ts';
import { Pace } from '../pace.ts';
import type { Role } from '../store.ts';
import { Checkpoints } from './checkpoints.ts';
import { isBusy, type Database } from './database.ts';
import { FileGuard } from './file-guard.ts';
import { LogFile } from './log-file.ts';
import { WriteQueue } from './write-queue.ts';

const SERVER_PATIENCE_MS = 5000;

const markerOf = (path: string): string => `${path}-needs-check`;

/** Opening has already cut the log at the first page that fails its checksum. This reads the database too, which is slow. */
export function checkAfterFailedFlush(db: Database, path: string): void {
  if (!existsSync(markerOf(path))) return;
  const [verdict] = db.query<[string]>('PRAGMA quick_check(1)').get([]) ?? [];
  if (verdict !== 'ok') {
    throw new HostError(
      `${path} is damaged, after its disk failed (${verdict?.split('\n').at(-1)}). Import a backup into an empty DATA_DIR.`,
    );
  }
  rmSync(markerOf(path));
}

/** Every read and write of the database goes through this, so that nobody hears of a change that the disk lacks. */
export class DurableFile {
  readonly guard: FileGuard;
  readonly pace = new Pace();
  private readonly log: LogFile;
  private readonly queue: WriteQueue;
  private readonly checkpoints: Checkpoints | undefined;
  /** Set for a command, which may have a server beside it. It changes when another process commits. */
  private readonly readVersion: (() => number | undefined) | undefined;
  private seen: { version: number | undefined; flushed: Promise<void> } | undefined;
  private mustRewriteLog: boolean;

  constructor(
    private readonly db: Database,
    path: string,
    role: Role,
    distUrl: URL,
    warnings: Warnings,
  ) {
    const isServer = role === 'server';
    this.log = new LogFile(path);
    this.guard = new FileGuard(db, path);
    this.mustRewriteLog = isServer;
    this.queue = new WriteQueue(
      {
        flush: () => this.log.flush(),
        // If the disk cannot take this either, the log's checksums are the only check.
        onFailure: () => writeFile(markerOf(path), '', () => undefined),
        patienceMs: isServer ? SERVER_PATIENCE_MS : undefined,
      },
      this.pace,
    );
    if (isServer) {
      // The queue waits for a command's lock, in place of the event loop.
      db.exec('PRAGMA busy_timeout = 0; PRAGMA wal_autocheckpoint = 0');
      this.checkpoints = new Checkpoints(path, this.log, this.queue, distUrl, warnings);
    } else if (role !== 'import') {
      // FULL shows a commit to the server only once it is flushed. A checkpoint would make the server wait.
      db.exec('PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 0');
      const version = db.query<[number]>('PRAGMA data_version');
      this.readVersion = () => version.get([])?.[0];
    }
  }

  read<T>(work: () => T): Promise<T> {
    return this.readVersion ? this.readBesideServer(work, this.readVersion) : this.queue.read(work);
  }

  /** The server's last commit shows here before the server has flushed it, so a command flushes what it has read. */
  private async readBesideServer<T>(work: () => T, readVersion: () => number | undefined): Promise<T> {
    const [result, version] = await this.queue.read(() => [work(), readVersion()] as const);
    if (!this.seen || this.seen.version !== version)
      this.seen = { version, flushed: this.queue.write(() => undefined) };
    await this.seen.flushed;
    return result;
  }

  /** Runs `work` as one transaction, and resolves once the disk has it. `onFailure` comes before any other work. */
  write<T>(work: () => T, onFailure: () => void): Promise<T> {
    return this.queue.write(() => {
      this.guard.check();
      try {
        if (this.mustRewriteLog) this.db.transaction(() => this.log.rewrite());
        this.mustRewriteLog = false;
        this.checkpoints?.startIfLogIsLong();
        return this.db.transaction(work);
      } catch (error) {
        if (!isBusy(error)) onFailure();
        throw error;
      }
    });
  }

  startCheckpoint(): void {
    this.checkpoints?.start();
  }

  async close(): Promise<void> {
    await this.checkpoints?.stop();
    await this.queue.close();
    this.log.close();
    // Closing would copy the log into the database unchecked, with whatever the failed disk now gives for it.
    if (this.queue.hasFailed) return;
    try {
      // Beside a running server, this would lock it out while it waited for any export.
      if (!this.readVersion) this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The log still has it all.
    }
    this.db.close();
  }
}
