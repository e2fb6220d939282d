import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import type { Socket } from 'socket.io';
import type { Config } from '../base/config.ts';
import { addressOf } from '../limits/address.ts';

const LONGEST_ORIGIN = 270;

const isNearby = proxyAddress.compile(['loopback', 'uniquelocal']);

/** What a new connection says about itself. */
export interface Handshake {
  auth: Record<string, unknown>;
  /** As limits count it: for IPv6, the /64. */
  address: string;
  acceptLanguage: string | undefined;
  userAgent: string | undefined;
}

export function handshakeOf({ handshake, request }: Socket, { trustProxy }: Config): Handshake {
  return {
    auth: handshake.auth,
    address: addressOf(request, trustProxy),
    acceptLanguage: handshake.headers['accept-language'],
    userAgent: handshake.headers['user-agent'],
  };
}

/** The site as this connection knows it. A program sends no origin, and a host's name is never this long. */
export function originOf({ handshake: { headers } }: Socket): string {
  const origin = headers.origin ?? `http://${headers.host ?? ''}`;
  return origin.length > LONGEST_ORIGIN ? '' : origin;
}

/** CORS does not guard WebSockets, so every handshake is checked here. A program sends no origin. */
export function isOriginAllowed({ headers }: IncomingMessage, config: Config): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === config.publicOrigin || config.allowedOrigins.includes(origin))
    return true;
  const forwarded = config.trustProxy > 0 ? headers['x-forwarded-host'] : undefined;
  return URL.canParse(origin) && [headers.host, forwarded].includes(new URL(origin).host);
}

/** For the log. Anybody can send these headers, so only so much of them is quoted. */
export function explainOrigin({ headers: { origin = '', host = '' } }: IncomingMessage): string {
  const quoted = (header: string): string => JSON.stringify(header.slice(0, 100));
  return `A page on ${quoted(origin)} was refused a connection to ${quoted(host)}. If that page is this site, set PUBLIC_URL, or have the proxy pass the Host header on, with its port. If it is another site of yours, add it to ALLOWED_ORIGINS.`;
}

/** From a public address the header proves nothing, and trusting it there would let anybody choose their own. */
export function isBehindUntrustedProxy({ headers, socket }: IncomingMessage, config: Config): boolean {
  if (config.trustProxy > 0 || !config.rateLimit || headers['x-forwarded-for'] === undefined) return false;
  return isNearby(socket.remoteAddress ?? '', 0);
}
