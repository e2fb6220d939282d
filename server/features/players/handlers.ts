import type { Games } from '../../../shared/games/game.ts';
import { isStandIn } from '../../../shared/match/stand-ins.ts';
import { cleanCode } from '../../../shared/protocol/codes.ts';
import { refuse, type Refused } from '../../../shared/protocol/errors.ts';
import type { Account, PlayerRequestName } from '../../../shared/protocol/players.ts';
import { parseName } from '../../../shared/protocol/names.ts';
import { formatKey, KEY_RANDOM_LENGTH } from '../../../shared/protocol/recovery-key.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Limits } from '../../core/limits/limits.ts';
import type { Connection } from '../../core/socket/connections.ts';
import type { Handlers } from '../../core/socket/requests.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import type { DataStore } from '../../core/store/store.ts';
import { BANNED } from './accounts.ts';
import { offerLink, revoke, TRANSFER, withoutLinks } from './credentials.ts';
import { PLAYER } from './player-record.ts';
import { NO_SUCH_PLAYER, profileOf, type Device, type Player } from './player.ts';
import { addReport } from './reports.ts';
import type { Revocations } from './revocations.ts';
import { playerBehind } from './seated.ts';
import { setStatus } from './status.ts';

const LINKS_PER_TEN_MINUTES = 60;
const KEYS_PER_TEN_MINUTES = 10;
const REPORTS_PER_HOUR = 20;

const OK = { ok: true } as const;
export const SIGNED_OUT = refuse('unknown_token', 'This device has been signed out.', {
  reason: 'signed_out',
});

/** Whether another feature keeps something of worth for the player, such as a streak. */
export type Stake = (playerId: string) => Promise<boolean>;

/** Hears of a new name once it is stored. */
export type RenameListener = (playerId: string) => Promise<unknown>;

interface Parts {
  store: DataStore;
  games: Games;
  time: MatchTime;
  limits: Limits;
  revocations: Revocations;
  stakes: readonly Stake[];
  onRename: readonly RenameListener[];
}

function accountOf(
  { admin, pupil, recoveryHash, devices, ratings, points }: Player,
  current: Device,
  hasMoreToLose: boolean,
): Account {
  return {
    admin,
    hasKey: recoveryHash !== null,
    hasSomethingToLose:
      !pupil &&
      (hasMoreToLose ||
        admin ||
        Object.keys(ratings).length > 0 ||
        Object.values(points).some((total) => total > 0)),
    devices: devices
      .toSorted((a, b) => Number(b === current) - Number(a === current) || (b.seenAt ?? 0) - (a.seenAt ?? 0))
      .map((device) => ({
        label: device.label,
        seenAt: device.seenAt === null ? null : new Date(device.seenAt).toISOString(),
        current: device === current,
      })),
  };
}

export function playerHandlers({
  store,
  games,
  time,
  limits,
  revocations,
  stakes,
  onRename,
}: Parts): Handlers<PlayerRequestName> {
  const links = limits.rate(LINKS_PER_TEN_MINUTES, 600, 'You have made too many transfer codes.');
  const keys = limits.rate(KEYS_PER_TEN_MINUTES, 600, 'You have made too many recovery keys.');
  const reports = limits.rate(REPORTS_PER_HOUR, 3600, 'You have sent too many reports.');

  /** A device that has been signed out stays connected for a moment, in which it must not make itself a new way in. */
  function asPlayer<T>(
    from: Connection,
    decide: (draft: Draft, player: Player, device: Device) => T | Promise<T>,
  ): Promise<T | Refused> {
    return transact(store, async (draft) => {
      const player = await draft.get(PLAYER, from.player.id);
      if (player?.status !== 'active') return BANNED;
      const device = revocations.deviceOf(from, player);
      return device ? decide(draft, player, device) : SIGNED_OUT;
    });
  }

  return {
    async 'player:rename'(from, typed) {
      const name = parseName(typed.name);
      if (!name.ok) return name;
      const ack = await asPlayer(from, (draft, player) => {
        const renamed = { ...player, name: name.value, named: true, namedAt: time.wall() };
        draft.put(PLAYER, player.id, renamed);
        draft.hints.push({ kind: 'player', id: player.id });
        return { ...OK, player: profileOf(player.id, renamed) };
      });
      if (ack.ok) for (const listener of onRename) await listener(from.player.id);
      return ack;
    },

    'player:account': (from) =>
      asPlayer(from, async (_, player, device) => ({
        ...OK,
        account: accountOf(
          player,
          device,
          (await Promise.all(stakes.map((has) => has(player.id)))).includes(true),
        ),
      })),

    'player:transfer': async (from) =>
      links.take(from.player.id) ??
      asPlayer(from, (draft, player) => ({ ...OK, ...offerLink(draft, TRANSFER, player) })),

    'player:recovery': async (from) =>
      keys.take(from.player.id) ??
      asPlayer(from, (draft, player) => {
        const key = formatKey(randomCode(KEY_RANDOM_LENGTH));
        draft.put(PLAYER, player.id, { ...player, recoveryHash: hashOf(cleanCode(key)) });
        draft.hints.push({ kind: 'account', id: player.id });
        return { ...OK, key };
      }),

    async 'player:sign-out'(from, { others }) {
      const ack = await asPlayer(from, async (draft, player, device) => {
        const devices = others ? player.devices.filter((each) => each !== device) : [device];
        const kept = await revoke(draft, withoutLinks(player), devices, 'signed_out');
        draft.put(PLAYER, player.id, others ? { ...kept, recoveryHash: null } : kept);
        return OK;
      });
      return ack === SIGNED_OUT && !others ? OK : ack;
    },

    'player:delete': (from) =>
      transact(store, async (draft) => {
        const player = await draft.getIfReadable(PLAYER, from.player.id);
        // Deleting would erase the banned name from the console.
        if (player?.status === 'banned') return BANNED;
        if (player?.status === 'active' && !revocations.deviceOf(from, player)) return SIGNED_OUT;
        await setStatus(draft, from.player.id, 'deleted');
        return OK;
      }),

    async 'player:report'(from, { id: shownId, reason, match = null }) {
      const id =
        match !== null && isStandIn(shownId) ? await playerBehind({ store, games }, match, shownId) : shownId;
      if (id === undefined) return NO_SUCH_PLAYER;
      if (id === from.player.id) return refuse('bad_request', 'You cannot report yourself.');
      return (
        reports.take(from.player.id) ??
        asPlayer(from, async (draft, reporter) => {
          const reported = await draft.get(PLAYER, id);
          if (!reported || reported.status === 'deleted') return NO_SUCH_PLAYER;
          if (reported.status === 'active')
            await addReport(draft, id, {
              by: reporter.id,
              reason,
              name: reported.name,
              match,
              at: time.wall(),
            });
          return OK;
        })
      );
    },
  };
}
