import { logFault } from '../../core/base/log.ts';
import { defineFeature } from '../../core/feature.ts';
import { groups } from '../groups/feature.ts';
import { players } from '../players/feature.ts';
import { CLEARING } from '../rankings/season-change.ts';
import { tournaments } from '../tournaments/feature.ts';
import { AUDIT, auditChange, eraseAuditDetails } from './audit.ts';
import { carryOut, takeOverClearing, type Lease } from './clearing.ts';
import { adminHandlers, type Annotation } from './handlers.ts';
import { ADMIN_LINK } from './roles.ts';

/** The console's side of the server. */
export const admin = defineFeature({
  kinds: [ADMIN_LINK, AUDIT],
  start(core) {
    const { store, time, log } = core;
    const stopping = new AbortController();
    /** If it fails, its lease runs out and its timer starts it again. */
    const clear = (lease: Lease): Promise<unknown> =>
      carryOut(store, core.games, lease, stopping.signal).catch((error: unknown) => {
        if (!stopping.signal.aborted) logFault(log, error, { task: 'clear-board' });
      });
    players
      .of(core)
      .evictions.add(async (id, isDeleted) => (isDeleted ? eraseAuditDetails(store, id) : undefined));
    tournaments.of(core).onDelete.push(async (draft, { organiser }, by) => {
      if (by !== organiser && (await players.of(core).isAdmin(by)))
        auditChange(draft, { id: by, at: time.wall() }, 'delete-tournament', organiser);
    });
    // Nobody but an admin overrules a leader.
    groups
      .of(core)
      .onOverrule.push((draft, { action, group, by, player }) =>
        auditChange(draft, { id: by, at: time.wall() }, `${action}-group`, player, { group }),
      );
    const annotations: Annotation[] = [];
    return {
      services: { annotations },
      requests: adminHandlers({ ...core, ...tournaments.of(core), clear, annotations }),
      timers: {
        async [CLEARING.name](key) {
          const lease = await takeOverClearing(store, key, time.now());
          // Other timers wait for this handler, so the work goes on behind it.
          if (lease) void clear(lease);
        },
      },
      stop: () => stopping.abort(),
    };
  },
});
