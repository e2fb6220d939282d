import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { linesOf, startReceiver } from './receiver.ts';
import { eventually } from './waiting.ts';

const derive = (key, salt, info, length) => Buffer.from(hkdfSync('sha256', key, salt, info, length));

/** A browser's side of Web Push, written from RFC 8291 and not with the library that the server uses. */
export function newBrowser(origin: string) {
  const curve = createECDH('prime256v1');
  const [publicKey, auth] = [curve.generateKeys(), randomBytes(16)];
  const path = `/send/${randomBytes(12).toString('hex')}`;
  return {
    path,
    subscription: {
      endpoint: origin + path,
      keys: { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') },
    },
    decrypt(body: Buffer) {
      const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, sender]);
      const shared = derive(curve.computeSecret(sender), auth, info, 32);
      const decipher = createDecipheriv(
        'aes-128-gcm',
        derive(shared, salt, 'Content-Encoding: aes128gcm\0', 16),
        derive(shared, salt, 'Content-Encoding: nonce\0', 12),
      ).setAuthTag(sealed.subarray(-16));
      const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}

/** The claims of a VAPID header (RFC 8292), if that key signed it. */
export function claimsOf(authorization: string, pushKey: string) {
  const [, signed, signature, named] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(pushKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isSigned = verify(
    'sha256',
    Buffer.from(signed),
    { key, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return isSigned && named === pushKey
    ? JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString())
    : null;
}

export async function startPushService() {
  const service = await startReceiver();
  function newDevice() {
    const browser = newBrowser(service.origin);
    const device = {
      ...browser,
      /** Every try, each with its `message`. */
      tries: () =>
        service.posts
          .filter(({ path }) => path === browser.path)
          .map((post) => ({ ...post, message: browser.decrypt(post.body) })),
      taken: () => device.tries().flatMap(({ status, message }) => (status === 201 ? [message] : [])),
      /** Waits for the message of that number, from 1. */
      gets: (number: number) => eventually(() => device.taken()[number - 1]),
    };
    return device;
  }
  return Object.assign(service, {
    settings: { PUSH_ORIGINS: service.origin },
    newDevice,
    /** Subscribes the player's device, and takes their page out of view. */
    async subscribe(player, language?: string) {
      const device = newDevice();
      await player.ask('push:subscribe', { subscription: device.subscription, language });
      await player.ask('push:visible', { visible: false });
      return device;
    },
  });
}

/** Waits until every notification that is due has been sent or dropped. */
export const allSent = (site) =>
  eventually(async () =>
    (await linesOf(site, 'notifications')).every(
      ({ letters }) => letters[0].dueAt > site.app.time.now() + 60_000,
    ),
  );
