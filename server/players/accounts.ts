import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { DAY_MS } from '../../shared/time.ts';
import { accept, refuse, type Decision } from '../../shared/protocol/errors.ts';
import { parseName } from '../../shared/protocol/names.ts';
import type { Profile } from '../../shared/protocol/views.ts';
import { hashOf } from '../base/hash.ts';
import { randomSecret } from '../base/random.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Limits, RateLimit } from '../limits/limits.ts';
import type { Handshake } from '../socket/handshake.ts';
import { transact } from '../store/draft.ts';
import { readRecord, type RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import { guestName } from './guest-names.ts';
import { PLAYER, tokenAlias } from './player-record.ts';
import { newPlayer, profileOf, type Player } from './player.ts';

/** Long enough to find the other device, short enough that a photo of the code is soon worthless. */
const TRANSFER_MS = 10 * 60_000;
const DEVICES_PER_PLAYER = 20;
/** A school shares one address. */
const GUESTS_PER_TEN_MINUTES = 600;

/** The id of the player whom a transfer code signs in, under the code's hash. */
export const TRANSFER: RecordKind<string> = {
  name: 'transfer',
  schema: z.string(),
  exported: false,
  upgrade: (playerId) => playerId,
  keepMs: TRANSFER_MS,
};

const UNKNOWN_TOKEN = refuse('unknown_token', 'The server does not know this token. Connect without one.');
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
  private readonly newGuests: RateLimit;

  constructor(
    private readonly store: DataStore,
    private readonly time: MatchTime,
    limits: Limits,
  ) {
    this.newGuests = limits.rate(
      GUESTS_PER_TEN_MINUTES,
      600,
      'Too many new players have come from this address.',
    );
  }

  /** Who a new connection is. Without a credential it is a new guest. */
  async identify({ auth, address, acceptLanguage }: Handshake): Promise<Decision<Identity>> {
    const { token, transfer, name, bot } = auth;
    if (typeof transfer === 'string') return this.takeTransfer(transfer);
    if (typeof token === 'string' && token !== '') return this.signIn(token);
    if (token) return UNKNOWN_TOKEN;

    const chosen = name === undefined || name === null ? accept(undefined) : parseName(name);
    if (!chosen.ok) return chosen;
    return (
      (await this.newGuests.take(address)) ??
      accept(await this.createGuest(chosen.value, bot === true, acceptLanguage))
    );
  }

  async isAdmin(id: string): Promise<boolean> {
    const player = await readRecord(this.store, PLAYER, id);
    return player?.status === 'active' && player.admin;
  }

  private async createGuest(
    name: string | undefined,
    bot: boolean,
    acceptLanguage: string | undefined,
  ): Promise<Identity> {
    const token = randomSecret(256);
    const player: Player = {
      ...newPlayer(uuid(), name ?? guestName(acceptLanguage)),
      named: name !== undefined,
      bot,
      tokenHashes: [hashOf(token)],
      unplayedSince: this.time.wall(),
    };
    await transact(this.store, (draft) => draft.put(PLAYER, player.id, player));
    return { player, token };
  }

  private signIn(token: string): Promise<Decision<Identity>> {
    return transact(this.store, async (draft) => {
      const id = await draft.find(tokenAlias(hashOf(token)));
      if (id === null) return UNKNOWN_TOKEN;
      const wall = this.time.wall();
      const seen = (player: Player): Player =>
        wall - (player.unplayedSince ?? wall) > DAY_MS ? { ...player, unplayedSince: wall } : player;
      return admit(await draft.update(PLAYER, id, seen), token);
    });
  }

  async offerTransfer(playerId: string): Promise<{ code: string; expiresInMs: number }> {
    const code = randomSecret(128);
    await transact(this.store, (draft) => draft.put(TRANSFER, hashOf(code), playerId));
    return { code, expiresInMs: TRANSFER_MS };
  }

  /** Gives the new device a token of its own, since the old one's is known here only by its hash. */
  private takeTransfer(code: string): Promise<Decision<Identity>> {
    return transact(this.store, async (draft) => {
      const id = await draft.get(TRANSFER, hashOf(code));
      if (id === null) return refuse('unknown_token', 'That transfer code has expired or has been used.');
      const identity = admit(await draft.get(PLAYER, id), randomSecret(256));
      if (!identity.ok) return identity;
      const { player, token } = identity.value;
      const tokenHashes = [...player.tokenHashes, hashOf(token)].slice(-DEVICES_PER_PLAYER);
      draft.put(PLAYER, id, { ...player, tokenHashes });
      draft.put(TRANSFER, hashOf(code), null);
      return identity;
    });
  }

  async rename(id: string, typed: string): Promise<Decision<Profile>> {
    const name = parseName(typed);
    if (!name.ok) return name;
    return transact(this.store, async (draft) => {
      const player = await draft.get(PLAYER, id);
      if (player?.status !== 'active') return BANNED;
      const renamed = { ...player, name: name.value, named: true };
      draft.put(PLAYER, id, renamed);
      draft.hints.push({ kind: 'player', id });
      return accept(profileOf(id, renamed));
    });
  }
}
