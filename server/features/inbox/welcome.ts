import { accept, type Decision } from '../../../shared/protocol/errors.ts';
import { PROTOCOL_VERSION, type Welcome } from '../../../shared/protocol/events.ts';
import { unfinishedMatchIds } from '../matches/match-lists.ts';
import type { QuickMatch } from '../matchmaking/quick-match.ts';
import type { Accounts } from '../players/accounts.ts';
import { ownProfileOf } from '../players/player.ts';
import type { Handshake } from '../../core/socket/handshake.ts';
import type { DataStore } from '../../core/store/store.ts';

interface Parts {
  store: DataStore;
  accounts: Accounts;
  quickMatch: QuickMatch;
}

/** Signs a new connection in, and finds what waits for its player. */
export async function prepareWelcome(
  { store, accounts, quickMatch }: Parts,
  handshake: Handshake,
): Promise<Decision<Welcome>> {
  const identity = await accounts.identify(handshake);
  if (!identity.ok) return identity;
  const { player, token } = identity.value;
  // In this order, a pairing that comes between the two reads shows as a match.
  const queued = await quickMatch.requestOf(player.id);
  const matches = player.unplayedSince === null || queued ? await unfinishedMatchIds(store, player.id) : [];
  return accept({
    protocol: PROTOCOL_VERSION,
    token,
    player: ownProfileOf(player.id, player),
    named: player.named,
    matches,
    queued,
    pupil: player.pupil && { group: player.pupil.group, member: player.pupil.member },
  });
}
