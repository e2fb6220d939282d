import { defineFeature } from '../../core/feature.ts';
import type { Handshake } from '../../core/socket/handshake.ts';
import { matches } from '../matches/feature.ts';
import { matchmaking } from '../matchmaking/feature.ts';
import { players } from '../players/feature.ts';
import { Inboxes, tellInboxes } from './inboxes.ts';
import { prepareWelcome } from './welcome.ts';

/** What waits for a player: as they connect, and live from then on. */
export const inbox = defineFeature({
  effects: [tellInboxes],
  start(core) {
    const parts = { ...core, ...matches.of(core), ...players.of(core), ...matchmaking.of(core) };
    const inboxes = new Inboxes(parts);
    return {
      services: { welcome: (handshake: Handshake) => prepareWelcome(parts, handshake) },
      requests: {
        'inbox:watch': async (from) => ({ ok: true, inbox: await inboxes.follow(from) }),
        'inbox:unwatch'(from) {
          inboxes.unfollow(from);
          return Promise.resolve({ ok: true });
        },
      },
    };
  },
});
