import { z } from 'zod';
import type { LastBackup } from '../../../shared/protocol/backup.ts';
import type { RecordKind } from '../../core/store/records.ts';

/** A site has one record of each kind. */
export const BACKUP_KEY = 'site';

/** Names a store and all that are restored from it. A store that began afresh has another, and so can tell whose a backup is. */
export const LINEAGE: RecordKind<string> = { name: 'lineage', schema: z.string(), exported: true };

export interface BackupState {
  last: (LastBackup & { day: string; server: string }) | null;
  /** Whose turn it is to write, and until when by the wall clock. */
  lease: { server: string; until: number } | null;
}

export const NO_BACKUP: BackupState = { last: null, lease: null };

export const BACKUP_STATE: RecordKind<BackupState> = {
  name: 'backup-state',
  schema: z.object({
    last: z
      .object({
        at: z.number(),
        file: z.string(),
        host: z.string(),
        bytes: z.number(),
        foreign: z.number(),
        day: z.string(),
        server: z.string(),
      })
      .nullable(),
    lease: z.object({ server: z.string(), until: z.number() }).nullable(),
  }),
  exported: false,
};
