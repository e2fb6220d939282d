import { emptySchema, request } from './rows.ts';

export interface LastBackup {
  /** By the wall clock, in milliseconds. */
  at: number;
  /** Its full path. */
  file: string;
  /** The machine that wrote it. */
  host: string;
  bytes: number;
  /** How many backups of another store lie beside it. They are never removed. */
  foreign: number;
}

export interface BackupStatus {
  /** `KEEP_BACKUPS`. 0 means that they are off. */
  keep: number;
  last: LastBackup | null;
  isOverdue: boolean;
}

export const BACKUP_REQUESTS = {
  'admin:backups': request<object, { backups: BackupStatus }>({
    who: 'admin',
    budget: 'none',
    schema: emptySchema,
  }),
};
