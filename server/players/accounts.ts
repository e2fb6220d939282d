import { v4 as uuid } from 'uuid';
import { DAY_MS } from '../../shared/match/settings.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import { parseName } from '../../shared/protocol/names.ts';
import type { Profile } from '../../shared/protocol/views.ts';
import { randomSecret, hashOf } from '../base/random.ts';
import { transact } from '../store/draft.ts';
import type { Store } from '../store/store.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import { guestName } from './guest-names.ts';
import { changePlayer, loadPlayer, savePlayer } from './player-store.ts';
import { profileOf, type Player } from './player.ts';

/** Long enough to find the other device, short enough that a photo of the code is soon worthless. */
const TRANSFER_MS = 10 * 60_000;
const DEVICES_PER_PLAYER = 20;

export const UNKNOWN_TOKEN = refuse(
  'unknown_token',
  'The server does not know this token. Connect without one.',
);
export const BANNED = refuse('banned', 'This player is banned.');

export interface Identity {
  player: Player;
  token: string;
}

function admit(player: Player | null, token: string): Decision<Identity> {
  if (!player || player.status === 'deleted') return UNKNOWN_TOKEN;
  return player.status === 'banned' ? BANNED : accept({ player, token });
}

/** Who a player is, and how they prove it. */
export class Accounts {
  constructor(
    private readonly store: Store,
    private readonly time: MatchTime,
  ) {}

  async createGuest(
    name: string | undefined,
    bot: boolean,
    acceptLanguage: string | undefined,
  ): Promise<Identity> {
    const token = randomSecret(256);
    const player: Player = {
      id: uuid(),
      name: name ?? guestName(acceptLanguage),
      named: name !== undefined,
      bot,
      status: 'active',
      tokenHashes: [hashOf(token)],
      unplayedSince: this.time.wall(),
      ratings: {},
      points: {},
      bests: [],
    };
    await transact(this.store, (draft) => savePlayer(draft, player.id, null, player));
    return { player, token };
  }

  signIn(token: string): Promise<Decision<Identity>> {
    return transact(this.store, async (draft) => {
      const id = await draft.read('token', hashOf(token));
      if (id === null) return UNKNOWN_TOKEN;
      const wall = this.time.wall();
      const seen = (player: Player): Player =>
        wall - (player.unplayedSince ?? wall) > DAY_MS ? { ...player, unplayedSince: wall } : player;
      return admit(await changePlayer(draft, id, seen), token);
    });
  }

  async offerTransfer(playerId: string): Promise<{ code: string; expiresInMs: number }> {
    const code = randomSecret(128);
    await transact(this.store, (draft) => draft.write('transfer', hashOf(code), playerId, TRANSFER_MS));
    return { code, expiresInMs: TRANSFER_MS };
  }

  /** Gives the new device a token of its own, since the old one's is known here only by its hash. */
  takeTransfer(code: string): Promise<Decision<Identity>> {
    return transact(this.store, async (draft) => {
      const id = await draft.read('transfer', hashOf(code));
      if (id === null) return refuse('unknown_token', 'That transfer code has expired or has been used.');
      const identity = admit(await loadPlayer(draft, id), randomSecret(256));
      if (!identity.ok) return identity;
      const { player, token } = identity.value;
      const tokenHashes = [...player.tokenHashes, hashOf(token)].slice(-DEVICES_PER_PLAYER);
      await savePlayer(draft, id, player, { ...player, tokenHashes });
      await draft.remove('transfer', hashOf(code));
      return identity;
    });
  }

  async rename(id: string, typed: string): Promise<Decision<Profile>> {
    const name = parseName(typed);
    if (!name.ok) return name;
    return transact(this.store, async (draft) => {
      const player = await loadPlayer(draft, id);
      if (player?.status !== 'active') return BANNED;
      const renamed = { ...player, name: name.value, named: true };
      await savePlayer(draft, id, player, renamed);
      draft.hints.push({ kind: 'player', id });
      return accept(profileOf(id, renamed));
    });
  }
}
