import { HEALTH_REPORT } from '../../core/cluster/health.ts';
import { TRUSTED_DATE } from './trusted-date.ts';
import { defineFeature } from '../../core/feature.ts';
import { actorOf, auditRead } from '../admin/audit.ts';
import { BACKUP_STATE, LINEAGE } from './backup-records.ts';
import { BACKUP_PAUSE_MS, DailyBackups } from './daily-backups.ts';
import { migrate } from './migration.ts';
import { RETENTION_PAUSE_MS, runRetention } from './retention.ts';

/** Work on the store as a whole: migration, retention and daily backups here, and export and import by their commands. */
export const backup = defineFeature({
  kinds: [HEALTH_REPORT, TRUSTED_DATE, LINEAGE, BACKUP_STATE],
  start(core) {
    const { time, readiness } = core;
    const backups = new DailyBackups(core);
    return {
      services: { migrate: () => migrate(core, (stage) => (readiness.closedBecause = stage)) },
      requests: {
        async 'admin:backups'(from) {
          await auditRead(core.store, actorOf(from, time), 'backups');
          return { ok: true, backups: await backups.status() };
        },
      },
      chores: {
        backup: { pauseMs: BACKUP_PAUSE_MS, run: (stopping) => backups.writeIfDue(stopping) },
        retention: {
          pauseMs: RETENTION_PAUSE_MS,
          run: (stopping) => runRetention(core, time.wall(), stopping),
        },
      },
    };
  },
});
