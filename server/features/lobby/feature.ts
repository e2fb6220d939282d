import { defineFeature } from '../../core/feature.ts';
import { matches } from '../matches/feature.ts';
import { matchmaking } from '../matchmaking/feature.ts';
import { LobbyFeed } from './lobby.ts';

/** What is going on at the site, for the home page. */
export const lobby = defineFeature({
  start(core) {
    const feed = new LobbyFeed({ ...core, ...matches.of(core), ...matchmaking.of(core) });
    return {
      requests: {
        'lobby:watch': async (from) => ({ ok: true, lobby: await feed.follow(from) }),
        'lobby:unwatch'(from) {
          feed.unfollow(from);
          return Promise.resolve({ ok: true });
        },
      },
    };
  },
});
