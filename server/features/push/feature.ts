import { defineFeature } from '../../core/feature.ts';
import { Outbox } from '../../core/outbox/outbox.ts';
import { groups } from '../groups/feature.ts';
import { players } from '../players/feature.ts';
import { notifyOfEvent } from './club-news.ts';
import { pushHandlers } from './handlers.ts';
import { notifyOfMatch } from './match-news.ts';
import { NOTIFICATIONS } from './notifications.ts';
import { Sender } from './sender.ts';
import { SITE_KEYS, SiteKeys } from './site-keys.ts';

const KEY_CHECK_PAUSE_MS = 60_000;

/** Web Push: news for a player who has no page in view. */
export const push = defineFeature({
  kinds: [SITE_KEYS, NOTIFICATIONS],
  effects: [notifyOfMatch],
  start(core) {
    const keys = new SiteKeys(core.store, core.hints);
    const sender = new Sender({ ...core, keys });
    const outbox = new Outbox(core, NOTIFICATIONS, sender.send);
    groups.of(core).onEvent.push(notifyOfEvent(core.time));
    return {
      services: { readPublicKey: keys.readPublic },
      requests: pushHandlers({ ...core, ...players.of(core) }),
      timers: outbox.timers,
      chores: {
        ...outbox.chores,
        [SITE_KEYS.name]: { pauseMs: KEY_CHECK_PAUSE_MS, run: () => keys.read().then(() => undefined) },
      },
      stop: () => outbox.stop(),
    };
  },
});
