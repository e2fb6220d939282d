import { defineFeature } from '../../core/feature.ts';
import { admin } from '../admin/feature.ts';
import { players } from '../players/feature.ts';
import { site } from '../site/feature.ts';
import { ADMISSION, doorOf } from './door.ts';
import { Gatekeeper } from './gatekeeper.ts';
import { memberHandlers, withMemberships } from './handlers.ts';
import { INVITATION } from './invitations.ts';
import { admitAdmins } from './membership.ts';

const SITE_CHECK_PAUSE_MS = 60_000;

/** A site for members only: who is one, their invitations, and keeping everybody else out. */
export const members = defineFeature({
  kinds: [INVITATION, ADMISSION],
  start(core) {
    players.of(core).accounts.door = doorOf(core.time, core.limits);
    site.of(core).onClosing.push(admitAdmins);
    admin.of(core).annotations.push((listed) => withMemberships(core.store, listed));
    const gatekeeper = new Gatekeeper(core);
    return {
      services: { gate: gatekeeper.gate },
      requests: memberHandlers(core),
      chores: { access: { pauseMs: SITE_CHECK_PAUSE_MS, run: () => gatekeeper.checkSite() } },
    };
  },
});
