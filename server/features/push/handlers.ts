import { isDeepStrictEqual } from 'node:util';
import type { PushRequestName } from '../../../shared/protocol/push.ts';
import type { Core } from '../../core/feature.ts';
import { languageFor } from '../../core/i18n/languages.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { transact } from '../../core/store/draft.ts';
import { BANNED } from '../players/accounts.ts';
import { SIGNED_OUT } from '../players/handlers.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Revocations } from '../players/revocations.ts';
import { SUBSCRIBERS, unsubscribe } from '../players/subscriptions.ts';
import { parseSubscription } from './endpoints.ts';
import { remindOfWaitingMoves } from './match-news.ts';

const OK = { ok: true } as const;

interface Parts extends Pick<Core, 'config' | 'store' | 'games' | 'time' | 'presence' | 'connections'> {
  revocations: Revocations;
  siteUrlFor: (connection: Connection) => string;
}

export function pushHandlers(parts: Parts): Handlers<PushRequestName> {
  const { config, store, time, presence, connections, revocations, siteUrlFor } = parts;
  const hidden = new WeakSet<Connection>();

  function reportView({ player }: Connection): Promise<void> {
    const pages = connections.of(player.id);
    return presence.setHidden(player.id, pages.length > 0 && pages.every((page) => hidden.has(page)));
  }
  // Presence logs a failure, and tries again by itself.
  const reportSoon = (connection: Connection): void => void reportView(connection).catch(() => undefined);
  connections.onConnect(reportSoon);
  connections.onDisconnect(reportSoon);

  return {
    async 'push:subscribe'(from, typed, bill) {
      const subscription = parseSubscription(typed.subscription, config.pushOrigins);
      if (!subscription.ok) return subscription;
      const { id } = from.player;
      const { endpoint } = subscription.value;
      return transact(store, async (draft) => {
        const player = await draft.get(PLAYER, id);
        if (player?.status !== 'active') return BANNED;
        const device = revocations.deviceOf(from, player)?.tokenHash;
        if (device === undefined) return SIGNED_OUT;
        const held = (await draft.getIfReadable(SUBSCRIBERS, id)) ?? [];
        const before = held.find((each) => each.device === device);
        const language = languageFor([typed.language ?? before?.language ?? '']);
        const subscriber = { device, ...subscription.value, language, siteUrl: siteUrlFor(from) };
        if (isDeepStrictEqual(before, subscriber)) return OK;
        const unpaid = before?.endpoint === endpoint ? undefined : bill.charge('notes');
        if (unpaid) return unpaid;
        // The commit must not slip in behind a sign-out or a ban.
        await draft.getUnchanged(PLAYER, id);
        const others = held.filter((each) => each.device !== device && each.endpoint !== endpoint);
        draft.put(SUBSCRIBERS, id, [...others, subscriber]);
        if (!before) await remindOfWaitingMoves(draft, parts, { player: id, device }, time.now());
        return OK;
      });
    },

    'push:unsubscribe': (from) =>
      transact(store, async (draft) => {
        const player = await draft.getIfReadable(PLAYER, from.player.id);
        const own = player && revocations.deviceOf(from, player)?.tokenHash;
        await unsubscribe(draft, from.player.id, ({ device }) => device === own);
        return OK;
      }),

    async 'push:visible'(from, { visible }) {
      if (visible) hidden.delete(from);
      else hidden.add(from);
      await reportView(from);
      return OK;
    },
  };
}
