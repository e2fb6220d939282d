import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { PushMessage } from '../../../shared/protocol/push.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import { hashOf } from '../../core/base/hash.ts';
import type { Core } from '../../core/feature.ts';
import { deliver, type Parcel } from '../../core/outbox/deliver.ts';
import type { Send } from '../../core/outbox/outbox.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import { SUBSCRIBERS, unsubscribe, type Subscriber } from '../players/subscriptions.ts';
import { isPushService } from './endpoints.ts';
import { waitingMoves } from './match-news.ts';
import { say } from './messages.ts';
import { lineKey, type Notification } from './notifications.ts';
import type { SiteKeys } from './site-keys.ts';

const GONE = [404, 410];
const TOPIC_LENGTH = 32;
/** A signature is good for 12 hours, and Apple asks that one be made at most hourly. */
const SIGNATURES = { max: 100, ttl: 2 * HOUR_MS };
/** VAPID wants an https or mailto address of the sender. Only a site on its host's own computer has none. */
const NO_CONTACT = 'mailto:nobody@duelhall.invalid';

type Parts = Pick<Core, 'access' | 'config' | 'store' | 'games' | 'time' | 'presence' | 'warnings'> & {
  keys: SiteKeys;
};

/** Takes a notification to its device's push service, if it is still true and still needed. */
export class Sender {
  private readonly signatures = new LRUCache<string, string>(SIGNATURES);
  private lastTurn = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  readonly send: Send<Notification> = async ({ item, expiresAt }, stopping) => {
    const { access, config, store, time, presence, warnings } = this.parts;
    const to = (await readRecord(store, SUBSCRIBERS, item.player))?.find(
      ({ device }) => device === item.device,
    );
    // The host may have taken the service off the list since.
    if (!to || !isPushService(to.endpoint, config.pushOrigins)) return null;
    if (await presence.hasPageInView(item.player)) return null;
    // They may have left the club since, or the site may have closed to all but its members.
    const right = item.kind === 'event' ? 'tournament' : 'anyone';
    if (await access.refusal(right, { playerId: item.player, isUnconnected: true }, item.about)) return null;
    const said = await say(this.parts, item, to.language, {
      now: time.now(),
      date: time.wall(),
    });
    if (!said) return null;

    const { path, ...words } = said;
    const badge = (await waitingMoves(this.parts, item.player)).length;
    const parcel = await this.seal(
      to,
      { ...words, url: to.siteUrl + path, badge },
      {
        TTL: String(Math.max(0, Math.ceil((expiresAt - time.now()) / 1000))),
        // The service replaces a message that still waits for the device. It learns no match's id.
        Topic: hashOf(lineKey(item)).slice(0, TOPIC_LENGTH),
        Urgency: ['result', 'event'].includes(words.kind) ? 'normal' : 'high',
      },
    );
    const failure = await deliver(parcel, stopping);
    if (failure && GONE.includes(failure.status ?? 0)) {
      await transact(store, (draft) =>
        unsubscribe(draft, item.player, ({ endpoint }) => endpoint === to.endpoint),
      );
      return null;
    }
    if (failure && !stopping.aborted)
      warnings.raise('push_failed', `A push service did not take a notification: ${failure.cause}.`, HOUR_MS);
    return failure;
  };

  private async seal(to: Subscriber, message: PushMessage, headers: Parcel['headers']): Promise<Parcel> {
    // Loaded on first use, since most commands and many sites never need it.
    const { encrypt, getVapidHeaders } = await import('web-push');
    const { publicKey, privateKey } = await this.parts.keys.read();
    // One in each turn of the event loop, so that moves get through while a whole club is told.
    await (this.lastTurn = this.lastTurn.then(() => nextTurn()));
    const service = new URL(to.endpoint).origin;
    const contact = /^https:\/\/(?!localhost\b)/.test(to.siteUrl) ? to.siteUrl : NO_CONTACT;
    const signed = [service, contact, publicKey].join(' ');
    let signature = this.signatures.get(signed);
    if (signature === undefined) {
      signature = getVapidHeaders(service, contact, publicKey, privateKey, 'aes128gcm').Authorization;
      this.signatures.set(signed, signature);
    }
    return {
      url: to.endpoint,
      headers: {
        ...headers,
        Authorization: signature,
        'Content-Type': 'application/octet-stream',
        'Content-Encoding': 'aes128gcm',
      },
      body: new Uint8Array(
        encrypt(to.keys.p256dh, to.keys.auth, JSON.stringify(message), 'aes128gcm').cipherText,
      ),
    };
  }
}
