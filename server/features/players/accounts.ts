import { v4 as uuid } from 'uuid';
import { DAY_MS } from '../../../shared/time.ts';
import { accept, refuse, type Decision, type Refused } from '../../../shared/protocol/errors.ts';
import type { RevokeReason } from '../../../shared/protocol/players.ts';
import { parseName } from '../../../shared/protocol/names.ts';
import { findKey } from '../../../shared/protocol/recovery-key.ts';
import type { Bill, Budgets } from '../../core/budgets/budgets.ts';
import { StoreUnavailable } from '../../core/base/errors.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomSecret } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Limits, RateLimit } from '../../core/limits/limits.ts';
import type { Handshake } from '../../core/socket/handshake.ts';
import { readFlag } from '../../core/socket/flags.ts';
import { Draft, transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { RECOVERY_LINK, revoke, REVOKED_TOKEN, TRANSFER, withoutLinks } from './credentials.ts';
import { deviceLabel } from './device-label.ts';
import { guestName } from './guest-names.ts';
import { keyAlias, PLAYER, tokenAlias } from './player-record.ts';
import { newPlayer, type Device, type Player } from './player.ts';
import { lapsesOn } from './pupils.ts';

const DEVICES_PER_PLAYER = 20;
/** A school shares one address. */
const GUESTS_PER_TEN_MINUTES = 600;
/** The page catches slips of the pen by the key's check character, so a school needs few of these. */
const WRONG_KEYS_PER_TEN_MINUTES = 20;

const UNKNOWN_TOKEN = refuse('unknown_token', 'The server does not know this token. Connect without one.');
const UNKNOWN_KEY = refuse('unknown_token', 'That is not the recovery key of any player here.');
const SPENT_LINK = refuse('unknown_token', 'That transfer code has expired or has been used.');
export const BANNED = refuse('banned', 'This player is banned.');

const REVOKED: Record<RevokeReason, string> = {
  signed_out: 'This device has been signed out.',
  recovered: 'This device was signed out when a recovery link from an admin was used on another.',
  deleted: 'This player has been deleted.',
};

export interface Identity {
  player: Player;
  token: string;
}

/**
 * Lets a player into the site, or refuses and writes nothing. It gives the player as they are to be stored. For a
 * new guest, who is not in the store yet, that may be the one that their earlier try made.
 */
export type Door = (draft: Draft, player: Player, handshake: Handshake) => Promise<Decision<Player>>;

/** Gives the id of the pupil whose credentials these are. What it writes is stored even if it refuses. */
export type PinCheck = (draft: Draft, handshake: Handshake) => Promise<Decision<string>>;

function admit(player: Player | null, unknown: Refused): Decision<Player> {
  if (!player || player.status === 'deleted') return unknown;
  return player.status === 'banned' ? BANNED : accept(player);
}

/** Who a new connection is. */
export class Accounts {
  /** Set by the feature that knows who is a member. */
  door: Door = (_draft, player) => Promise.resolve(accept(player));
  /** Set by the feature that keeps the PINs. */
  checkPin: PinCheck = () => Promise.resolve(UNKNOWN_TOKEN);
  private readonly newGuests: RateLimit;
  private readonly wrongKeys: RateLimit;

  constructor(
    private readonly store: DataStore,
    private readonly time: MatchTime,
    limits: Limits,
    private readonly budgets: Budgets,
  ) {
    this.newGuests = limits.rate(
      GUESTS_PER_TEN_MINUTES,
      600,
      'Too many new players have come from this address.',
    );
    this.wrongKeys = limits.rate(
      WRONG_KEYS_PER_TEN_MINUTES,
      600,
      'Too many wrong keys have come from this address.',
    );
  }

  /** Without a credential it is a new guest. */
  async identify(handshake: Handshake): Promise<Decision<Identity>> {
    const bill = this.budgets.billFor(null, handshake.address);
    const identity = await this.findOrCreate(handshake, bill);
    await bill.close(identity);
    return identity;
  }

  private async findOrCreate(handshake: Handshake, bill: Bill): Promise<Decision<Identity>> {
    const { token, transfer, recovery, group, name } = handshake.auth;
    if (group !== undefined && group !== null) return bill.charge('devices') ?? this.takePin(handshake);
    if (typeof transfer === 'string') return bill.charge('devices') ?? this.takeLink(transfer, handshake);
    if (recovery !== undefined && recovery !== null)
      return bill.charge('devices') ?? this.takeKey(recovery, handshake);
    if (typeof token === 'string' && token !== '') return this.signIn(token, handshake);
    if (token) return UNKNOWN_TOKEN;

    const chosen = name === undefined || name === null ? accept(undefined) : parseName(name);
    if (!chosen.ok) return chosen;
    const bot = readFlag(handshake.auth, 'bot');
    if (!bot.ok) return bot;
    const guest = this.newGuest(chosen.value, bot.value, handshake);
    // Tried first, so that strangers who are turned away use up no limit.
    const tried = await this.door(new Draft(this.store), guest, handshake);
    if (!tried.ok) return tried;
    return (
      bill.charge('devices') ??
      this.newGuests.take(handshake.address) ??
      transact(this.store, (draft) => this.enter(draft, guest, handshake))
    );
  }

  async isAdmin(id: string): Promise<boolean> {
    const player = await readRecord(this.store, PLAYER, id);
    return player?.status === 'active' && player.admin;
  }

  private newGuest(name: string | undefined, bot: boolean, handshake: Handshake): Player {
    const { auth, acceptLanguage } = handshake;
    const wall = this.time.wall();
    return {
      ...newPlayer(
        uuid(),
        name ?? guestName(typeof auth.language === 'string' ? auth.language : acceptLanguage),
      ),
      named: name !== undefined,
      namedAt: name === undefined ? null : wall,
      bot,
      joinedAt: wall,
      unplayedSince: wall,
    };
  }

  /** The id of the player whose token it is. Unlike signing in, it writes nothing. */
  async playerWith(token: string): Promise<Decision<string>> {
    const found = await this.findByToken(hashOf(token));
    return found.ok ? accept(found.value.id) : found;
  }

  private findByToken(tokenHash: string): Promise<Decision<Player>> {
    return transact(this.store, async (draft) => {
      const id = await draft.find(tokenAlias(tokenHash));
      const player = id === null ? null : await draft.get(PLAYER, id);
      const hasLapsed = player && this.lapsedDevices(player).some((each) => each.tokenHash === tokenHash);
      if (id !== null && !hasLapsed) return admit(player, UNKNOWN_TOKEN);
      const reason = hasLapsed ? 'signed_out' : await draft.getIfReadable(REVOKED_TOKEN, tokenHash);
      return reason ? refuse('unknown_token', REVOKED[reason], { reason }) : UNKNOWN_TOKEN;
    });
  }

  private async signIn(token: string, handshake: Handshake): Promise<Decision<Identity>> {
    const tokenHash = hashOf(token);
    const found = await this.findByToken(tokenHash);
    if (!found.ok) return found;
    const entered = await transact(this.store, async (draft) => {
      const player = admit(await draft.get(PLAYER, found.value.id), UNKNOWN_TOKEN);
      if (!player.ok) return player;
      const passed = await this.door(draft, player.value, handshake);
      if (passed.ok && passed.value !== player.value) draft.put(PLAYER, passed.value.id, passed.value);
      return passed;
    });
    if (!entered.ok) return entered;
    await this.noteVisit(entered.value, this.deviceOf(tokenHash, handshake));
    return accept({ player: entered.value, token });
  }

  /** Once a day for each device. A store that takes no writes does not keep the player out. */
  private async noteVisit({ id, devices, unplayedSince }: Player, device: Device): Promise<void> {
    const wall = this.time.wall();
    const seenAt = devices.find(({ tokenHash }) => tokenHash === device.tokenHash)?.seenAt ?? 0;
    if (wall - Math.min(seenAt, unplayedSince ?? wall) <= DAY_MS) return;
    const visited = (player: Player): Player => ({
      ...player,
      unplayedSince: player.unplayedSince === null ? null : wall,
      devices: player.devices.map((each) => (each.tokenHash === device.tokenHash ? device : each)),
    });
    await transact(this.store, (draft) => draft.update(PLAYER, id, visited)).catch((error: unknown) => {
      if (!(error instanceof StoreUnavailable)) throw error;
    });
  }

  private async takeKey(typed: unknown, handshake: Handshake): Promise<Decision<Identity>> {
    // Past the limit a right key is refused too, or the limit would not slow a guesser down.
    const refused = this.wrongKeys.check(handshake.address);
    if (refused) return refused;
    const key = typeof typed === 'string' ? findKey(typed) : null;
    const identity = await transact(this.store, async (draft) => {
      const id = key === null ? null : await draft.find(keyAlias(hashOf(key)));
      const player = id === null ? null : await draft.get(PLAYER, id);
      const found = admit(key !== null && player?.recoveryHash === hashOf(key) ? player : null, UNKNOWN_KEY);
      return found.ok ? this.enter(draft, found.value, handshake) : found;
    });
    return identity === UNKNOWN_KEY ? (this.wrongKeys.take(handshake.address) ?? identity) : identity;
  }

  private takePin(handshake: Handshake): Promise<Decision<Identity>> {
    return transact(this.store, async (draft) => {
      const id = await this.checkPin(draft, handshake);
      const found = id.ok ? admit(await draft.get(PLAYER, id.value), UNKNOWN_TOKEN) : id;
      const passed = found.ok ? await this.door(draft, found.value, handshake) : found;
      if (!passed.ok) return passed;
      const player = await revoke(draft, passed.value, this.lapsedDevices(passed.value), 'signed_out');
      return this.addDevice(draft, player, handshake);
    });
  }

  private lapsedDevices(player: Player): Device[] {
    return player.devices.filter((device) => lapsesOn(player, device) <= this.time.wall());
  }

  private takeLink(code: string, handshake: Handshake): Promise<Decision<Identity>> {
    const hash = hashOf(code);
    return transact(this.store, async (draft) => {
      const isOwn = (await draft.get(TRANSFER, hash)) !== null;
      const kind = isOwn ? TRANSFER : RECOVERY_LINK;
      const link = await draft.get(kind, hash);
      const found = admit(link && (await draft.get(PLAYER, link.playerId)), SPENT_LINK);
      if (!found.ok) return found;
      // The player may have become an admin since, and one admin must not be able to become another.
      if (link?.epoch !== found.value.linkEpoch || (!isOwn && found.value.admin)) return SPENT_LINK;
      const passed = await this.door(draft, found.value, handshake);
      if (!passed.ok) return passed;
      const player = passed.value;
      draft.put(kind, hash, null);
      if (isOwn) return this.addDevice(draft, player, handshake);
      const alone = await revoke(draft, withoutLinks(player), player.devices, 'recovered');
      return this.addDevice(draft, { ...alone, recoveryHash: null }, handshake);
    });
  }

  private async enter(draft: Draft, player: Player, handshake: Handshake): Promise<Decision<Identity>> {
    const passed = await this.door(draft, player, handshake);
    return passed.ok ? this.addDevice(draft, passed.value, handshake) : passed;
  }

  /** Each device has a token of its own. Past the limit, the one seen longest ago is signed out. */
  private async addDevice(draft: Draft, before: Player, handshake: Handshake): Promise<Decision<Identity>> {
    const token = randomSecret(256);
    const byLastSeen = before.devices.toSorted((a, b) => (a.seenAt ?? 0) - (b.seenAt ?? 0));
    const kept = await revoke(draft, before, byLastSeen.slice(0, 1 - DEVICES_PER_PLAYER), 'signed_out');
    const player = {
      ...kept,
      devices: [...kept.devices, this.deviceOf(hashOf(token), handshake)],
      unplayedSince: kept.unplayedSince === null ? null : this.time.wall(),
    };
    draft.put(PLAYER, player.id, player);
    if (kept.devices.length > 0) draft.hints.push({ kind: 'account', id: player.id });
    return accept({ player, token });
  }

  private deviceOf(tokenHash: string, { userAgent }: Handshake): Device {
    return { tokenHash, label: deviceLabel(userAgent), seenAt: this.time.wall() };
  }
}
