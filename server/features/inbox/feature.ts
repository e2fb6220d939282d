import { defineFeature } from '../../core/feature.ts';
import type { Handshake } from '../../core/socket/handshake.ts';
import { matches } from '../matches/feature.ts';
import { matchmaking } from '../matchmaking/feature.ts';
import { players } from '../players/feature.ts';
import { Inboxes } from './inboxes.ts';
import { tellInboxes } from './news.ts';
import { Results, UNSEEN_RESULTS } from './results.ts';
import { prepareWelcome } from './welcome.ts';

/** What waits for a player: as they connect, and live from then on. */
export const inbox = defineFeature({
  kinds: [UNSEEN_RESULTS],
  effects: [tellInboxes],
  start(core) {
    const parts = { ...core, ...matches.of(core), ...players.of(core), ...matchmaking.of(core) };
    const inboxes = new Inboxes({ ...parts, results: new Results(parts) });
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
