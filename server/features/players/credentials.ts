import { z } from 'zod';
import { REVOKE_REASONS, type RevokeReason } from '../../../shared/protocol/players.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { hashOf } from '../../core/base/hash.ts';
import { randomSecret } from '../../core/base/random.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import type { Device, Player } from './player.ts';
import { unsubscribe } from './subscriptions.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** The player's devices or recovery key have changed. */
    account: { id: string };
  }
}

/** Long enough to find the other device, short enough that a photo of the code is soon worthless. */
const TRANSFER_MS = 10 * 60_000;

/** It is good only while its `epoch` is the player's `linkEpoch`. */
export const linkSchema = z.object({ playerId: z.string(), epoch: z.number() });
export type Link = z.infer<typeof linkSchema>;

/** A player's own transfer code, under its hash. */
export const TRANSFER: RecordKind<Link> = {
  name: 'transfer',
  schema: linkSchema,
  exported: false,
  fromFormat1: (playerId) => ({ playerId, epoch: 0 }),
  keepMs: TRANSFER_MS,
};

/** A transfer code that an admin made for someone who has lost their key, under its hash. */
export const RECOVERY_LINK: RecordKind<Link> = {
  name: 'recovery-link',
  schema: linkSchema,
  exported: false,
  keepMs: DAY_MS,
};

/** Why a token stopped working, under its hash, so that its device can be told. It names no player. */
export const REVOKED_TOKEN: RecordKind<RevokeReason> = {
  name: 'revoked-token',
  schema: z.enum(REVOKE_REASONS),
  exported: true,
  keepMs: 90 * DAY_MS,
};

export interface Offer {
  code: string;
  expiresInMs: number;
}

export function offerLink(draft: Draft, kind: RecordKind<Link>, { id, linkEpoch }: Player): Offer {
  const code = randomSecret(128);
  draft.put(kind, hashOf(code), { playerId: id, epoch: linkEpoch });
  return { code, expiresInMs: kind.keepMs ?? 0 };
}

export function withoutLinks(player: Player): Player {
  return { ...player, linkEpoch: player.linkEpoch + 1 };
}

/** Gives the player without those devices, for the caller to put. Every server then closes their connections. */
export async function revoke(
  draft: Draft,
  player: Player,
  devices: readonly Device[],
  reason: RevokeReason,
): Promise<Player> {
  for (const { tokenHash } of devices) {
    await draft.getIfReadable(REVOKED_TOKEN, tokenHash);
    draft.put(REVOKED_TOKEN, tokenHash, reason);
  }
  if (devices.length > 0) {
    await unsubscribe(draft, player.id, ({ device }) =>
      devices.some(({ tokenHash }) => tokenHash === device),
    );
    draft.hints.push({ kind: 'revoked', id: player.id }, { kind: 'account', id: player.id });
  }
  return { ...player, devices: player.devices.filter((device) => !devices.includes(device)) };
}
