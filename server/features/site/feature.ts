import { defineFeature } from '../../core/feature.ts';
import { push } from '../push/feature.ts';
import { siteRoutes } from './routes.ts';
import { Site, SITE } from './site-settings.ts';

/** The site's name, notice, addresses and games. */
export const site = defineFeature({
  kinds: [SITE],
  start(core) {
    const site = new Site(core.store, core);
    return {
      services: { read: site.read, onClosing: site.onClosing },
      requests: {
        async 'admin:site'({ player }, typed) {
          const changed = await site.change({ id: player.id, at: core.time.wall() }, typed);
          return changed.ok ? { ok: true, site: changed.value } : changed;
        },
        'site:watch': async (from) => ({ ok: true, site: await site.follow(from) }),
        'site:unwatch'(from) {
          site.unfollow(from);
          return Promise.resolve({ ok: true });
        },
      },
      routes: siteRoutes(core.games, core.addressesFor, site.read, async () => ({
        pushKey: await push.of(core).readPublicKey(),
        hasWebhook: core.config.webhookUrl !== undefined,
      })),
    };
  },
});
