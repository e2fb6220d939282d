import type { StoreAddress } from '../../core/store/open.ts';

export const BACKUP_WORKER = 'server/backup-worker.js';

export interface BackupTask {
  address: StoreAddress;
  /** The module of each game. */
  modules: string[];
  file: string;
  lineage: string;
  /** In shared memory. Once it holds 1, the thread gives up and leaves nothing behind. */
  stop: Int32Array;
}

/** `leftOut` says which matches and records could not be read. */
export type BackupOutcome = { ok: true; leftOut: string[] } | { ok: false; cause: string };

export interface BackupTasks {
  writeBackup: (task: BackupTask) => Promise<BackupOutcome>;
}
