import type { IncomingMessage } from 'node:http';
import type { Socket } from 'socket.io';
import type { Config } from '../base/config.ts';
import { addressOf } from '../limits/address.ts';

/** What a new connection says about itself. */
export interface Handshake {
  auth: Record<string, unknown>;
  /** As limits count it: for IPv6, the /64. */
  address: string;
  acceptLanguage: string | undefined;
}

export function handshakeOf({ handshake, request }: Socket, { trustProxy }: Config): Handshake {
  return {
    auth: handshake.auth,
    address: addressOf(request, trustProxy),
    acceptLanguage: handshake.headers['accept-language'],
  };
}

/** CORS does not guard WebSockets, so every handshake is checked here. A program sends no origin. */
export function isOriginAllowed({ headers }: IncomingMessage, config: Config): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === config.publicOrigin || config.allowedOrigins.includes(origin))
    return true;
  const forwarded = config.trustProxy > 0 ? headers['x-forwarded-host'] : undefined;
  return URL.canParse(origin) && [headers.host, forwarded].includes(new URL(origin).host);
}
