import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { accept, type Decision } from '../../shared/protocol/errors.ts';
import { PROTOCOL_VERSION, type Welcome } from '../../shared/protocol/events.ts';
import { parseName } from '../../shared/protocol/names.ts';
import type { Config } from '../base/config.ts';
import type { Limits } from '../limits/limits.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import { unfinishedMatchIds } from '../matches/match-store.ts';
import { UNKNOWN_TOKEN, type Accounts, type Identity } from '../players/accounts.ts';
import { profileOf } from '../players/player.ts';
import type { Store } from '../store/store.ts';
import type { PlayerSocket } from './connection.ts';

export interface HandshakeParts {
  config: Config;
  store: Store;
  accounts: Accounts;
  quickMatch: QuickMatch;
  limits: Limits;
}

/** CORS does not guard WebSockets, so every handshake is checked here. A program sends no origin. */
export function isOriginAllowed({ headers }: IncomingMessage, config: Config): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === config.publicOrigin || config.allowedOrigins.includes(origin))
    return true;
  const forwarded = config.trustProxy > 0 ? headers['x-forwarded-host'] : undefined;
  return URL.canParse(origin) && [headers.host, forwarded].includes(new URL(origin).host);
}

async function identify(
  socket: PlayerSocket,
  { config, accounts, limits }: HandshakeParts,
): Promise<Decision<Identity>> {
  const { token, transfer, name, bot }: Record<string, unknown> = socket.handshake.auth;
  if (typeof transfer === 'string') return accounts.takeTransfer(transfer);
  if (typeof token === 'string' && token !== '') return accounts.signIn(token);
  if (token) return UNKNOWN_TOKEN;

  const chosen = name === undefined || name === null ? accept(undefined) : parseName(name);
  if (!chosen.ok) return chosen;
  const refused = await limits.newGuest(proxyAddress(socket.request, (_, hop) => hop < config.trustProxy));
  return (
    refused ??
    accept(
      await accounts.createGuest(chosen.value, bot === true, socket.handshake.headers['accept-language']),
    )
  );
}

export async function prepareWelcome(
  socket: PlayerSocket,
  parts: HandshakeParts,
): Promise<Decision<Welcome>> {
  const identity = await identify(socket, parts);
  if (!identity.ok) return identity;
  const { player, token } = identity.value;
  // In this order, a pairing that comes between the two reads shows as a match.
  const queued = await parts.quickMatch.requestOf(player.id);
  const matches =
    player.unplayedSince === null || queued ? await unfinishedMatchIds(parts.store, player.id) : [];
  return accept({
    protocol: PROTOCOL_VERSION,
    token,
    player: profileOf(player.id, player),
    named: player.named,
    matches,
    queued,
  });
}
