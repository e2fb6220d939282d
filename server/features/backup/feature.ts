import { HEALTH_REPORT } from '../../core/cluster/health.ts';
import { TRUSTED_DATE } from './trusted-date.ts';
import { defineFeature } from '../../core/feature.ts';
import { migrate } from './migration.ts';
import { RETENTION_PAUSE_MS, runRetention } from './retention.ts';

/** Work on the store as a whole: migration and retention here, and export and import by their commands. */
export const backup = defineFeature({
  kinds: [HEALTH_REPORT, TRUSTED_DATE],
  start(core) {
    const { config, time, readiness } = core;
    const parts = { ...core, keepMatchesDays: config.keepMatchesDays };
    return {
      services: { migrate: () => migrate(core, (stage) => (readiness.closedBecause = stage)) },
      chores: {
        retention: {
          pauseMs: RETENTION_PAUSE_MS,
          run: (stopping) => runRetention(parts, time.wall(), stopping),
        },
      },
    };
  },
});
