import { ECDH } from 'node:crypto';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { Subscription } from '../../../shared/protocol/push.ts';

const LONGEST_ENDPOINT = 1024;
const PUBLIC_KEY_BYTES = 65;
const AUTH_BYTES = 16;

/** Google's, for Chrome and most of its kin; Mozilla's; Apple's; and Microsoft's, for Edge on Windows. */
const MAKERS_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** A player chooses the endpoint, so without this they could have the server post to anything that it can reach. */
export function isPushService(endpoint: string, listedOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, origin, host, username, password } = new URL(endpoint);
  if (username !== '' || password !== '') return false;
  if (protocol === 'https:' && MAKERS_HOSTS.test(host)) return true;
  // The origin of a `blob:` address is that of the address inside it.
  return /^https?:$/.test(protocol) && listedOrigins.includes(origin);
}

function isPublicKey(bytes: Buffer): boolean {
  try {
    return bytes.length === PUBLIC_KEY_BYTES && ECDH.convertKey(bytes, 'prime256v1').length > 0;
  } catch {
    return false;
  }
}

/** The keys may be in either kind of base64. A refusal quotes nothing of the subscription. */
export function parseSubscription(
  { endpoint, keys }: Subscription,
  listedOrigins: readonly string[],
): Decision<Subscription> {
  if (!isPushService(endpoint, listedOrigins))
    return refuse(
      'bad_request',
      'The endpoint is not at a browser maker’s push service, nor at an origin in this site’s PUSH_ORIGINS.',
      { reason: 'endpoint' },
    );
  const { href } = new URL(endpoint);
  if (JSON.stringify(href).length - 2 > LONGEST_ENDPOINT)
    return refuse('bad_request', `An endpoint has at most ${LONGEST_ENDPOINT} characters.`);
  const [p256dh, auth] = [Buffer.from(keys.p256dh, 'base64'), Buffer.from(keys.auth, 'base64')];
  if (!isPublicKey(p256dh))
    return refuse('bad_request', 'keys.p256dh must be an uncompressed P-256 public key, in base64url.');
  if (auth.length !== AUTH_BYTES)
    return refuse('bad_request', `keys.auth must be ${AUTH_BYTES} bytes, in base64url.`);
  return accept({
    endpoint: href,
    keys: { p256dh: p256dh.toString('base64url'), auth: auth.toString('base64url') },
  });
}
