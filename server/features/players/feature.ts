import { refuse } from '../../../shared/protocol/errors.ts';
import { defineFeature } from '../../core/feature.ts';
import { SPENDING } from '../../core/budgets/spending.ts';
import { emit } from '../../core/socket/connections.ts';
import { readRecord } from '../../core/store/records.ts';
import { matches } from '../matches/feature.ts';
import { Accounts } from './accounts.ts';
import { RECOVERY_LINK, REVOKED_TOKEN, TRANSFER } from './credentials.ts';
import { Evictions } from './evictions.ts';
import { playerHandlers, type RenameListener, type Stake } from './handlers.ts';
import { signOutIdlePupils } from './idle-pupils.ts';
import { markPlayed, PLAYER } from './player-record.ts';
import { NOT_FOR_PUPILS } from './pupils.ts';
import { REPORTS } from './reports.ts';
import { Revocations } from './revocations.ts';
import { readSeated } from './seated.ts';
import { SUBSCRIBERS } from './subscriptions.ts';

const NOT_ADMIN = refuse('forbidden', 'Only an admin of this site may do that.');

/** Who somebody is: guests, names, devices and keys, and what follows from a ban or a deletion. */
export const players = defineFeature({
  kinds: [
    PLAYER,
    TRANSFER,
    RECOVERY_LINK,
    REVOKED_TOKEN,
    REPORTS,
    SUBSCRIBERS,
    { ...SPENDING, owner: PLAYER },
  ],
  effects: [markPlayed],
  start(core) {
    const { store, time, limits, budgets, connections, hints } = core;
    const parts = { ...core, ...matches.of(core) };
    const accounts = new Accounts(store, time, limits, budgets);
    const evictions = new Evictions(parts);
    const stakes: Stake[] = [];
    const onRename: RenameListener[] = [];
    const revocations = new Revocations(store, connections, hints);
    signOutIdlePupils({ ...core, revocations });
    parts.views.addNames((match) => readSeated(store, match));
    hints.on('account', ({ id }) => emit(connections.of(id), 'account:changed', {}));
    return {
      services: {
        accounts,
        evictions,
        revocations,
        stakes,
        onRename,
        isAdmin: (id: string) => accounts.isAdmin(id),
      },
      requests: playerHandlers({ ...core, stakes, onRename, revocations }),
      rights: {
        non_pupil: async ({ playerId }) =>
          playerId !== null && (await readRecord(store, PLAYER, playerId))?.pupil
            ? NOT_FOR_PUPILS
            : undefined,
        admin: async ({ playerId }) =>
          playerId !== null && (await accounts.isAdmin(playerId)) ? undefined : NOT_ADMIN,
      },
      timers: { [PLAYER.name]: (id) => evictions.evict(id) },
    };
  },
});
