import { z } from 'zod';
import { playerIdsOf } from '../../../shared/match/match.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { hasJustStarted } from '../matches/effects.ts';
import type { Draft } from '../../core/store/draft.ts';
import { readRecords, type Alias, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import { boardRowsOf } from './board-rows.ts';
import { indexRowsOf } from './name-index.ts';
import { playerSchema, profileOf, type Player } from './player.ts';
import type { MatchEffect } from '../../core/feature.ts';

const GUEST_KEPT_DAYS = 30;

export const tokenAlias = (hash: string): Alias => ({ kind: 'token', key: hash });
export const pupilAlias = (group: string, member: string): Alias => ({
  kind: 'pupil',
  key: `${group}:${member}`,
});
export const keyAlias = (hash: string): Alias => ({ kind: 'recovery-key', key: hash });

const format1Schema = z.looseObject({ status: z.string(), tokenHashes: z.array(z.string()) });

export const PLAYER: RecordKind<Player> = {
  name: 'player',
  schema: playerSchema,
  exported: true,
  fromFormat1(stored) {
    const player = format1Schema.parse(JSON.parse(stored));
    return {
      ...player,
      admin: false,
      recoveryHash: null,
      linkEpoch: 0,
      joinedAt: null,
      namedAt: null,
      devices: player.tokenHashes.map((tokenHash) => ({ tokenHash, label: '', seenAt: null })),
    };
  },
  fromFormat2(stored) {
    const player = z.looseObject({ status: z.string() }).parse(stored);
    // Format 2 left more behind of a banned or deleted player, so their eviction is done again.
    return { ...player, evicting: player.status !== 'active' };
  },
  rows: (player) => [...indexRowsOf(player), ...(player.status === 'active' ? boardRowsOf(player) : [])],
  aliases: ({ devices, recoveryHash, pupil }) => [
    ...(pupil ? [pupilAlias(pupil.group, pupil.member)] : []),
    ...devices.map(({ tokenHash }) => tokenAlias(tokenHash)),
    ...(recoveryHash === null ? [] : [keyAlias(recoveryHash)]),
  ],
  timer: ({ evicting }) => (evicting ? 0 : null),
  retention: {
    since: ({ status, admin, recoveryHash, unplayedSince }) =>
      status === 'active' && !admin && recoveryHash === null ? unplayedSince : null,
    days: GUEST_KEPT_DAYS,
  },
};

export function readPlayers(store: DataStore, ids: readonly string[]): Promise<(Player | null)[]> {
  return readRecords(store, PLAYER, ids);
}

export async function readProfiles(store: DataStore, ids: readonly string[]): Promise<Profile[]> {
  const players = await readPlayers(store, ids);
  return ids.map((id, index) => profileOf(id, players[index] ?? null));
}

/** If so, the commit holds only while that is true, so it cannot slip in behind a ban or a deletion. */
export async function staysActive(draft: Draft, id: string): Promise<boolean> {
  return (await draft.getUnchanged(PLAYER, id))?.status === 'active';
}

/** From now on, retention never removes the player as a guest who did not play. */
export async function keepPlayer(draft: Draft, id: string): Promise<void> {
  const player = await draft.getIfReadable(PLAYER, id);
  if (player && player.unplayedSince !== null) draft.put(PLAYER, id, { ...player, unplayedSince: null });
}

/** A guest who has taken a seat is kept for good. */
export const markPlayed: MatchEffect = async (draft, match, before) => {
  if (!before || hasJustStarted(match, before))
    await Promise.all(playerIdsOf(match).map((id) => keepPlayer(draft, id)));
  return match;
};
