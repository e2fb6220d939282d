import { z } from 'zod';
import { playerIdsOf } from '../../shared/match/match.ts';
import type { Profile } from '../../shared/protocol/views.ts';
import { hasJustStarted, type MatchEffect } from '../matches/effects.ts';
import { readRecords, type Alias, type RecordKind } from '../store/records.ts';
import type { DataStore } from '../store/store.ts';
import { boardRowsOf } from './board-rows.ts';
import { playerSchema, profileOf, type Player } from './player.ts';

const GUEST_KEPT_DAYS = 30;

export const tokenAlias = (hash: string): Alias => ({ kind: 'token', key: hash });

const format1Schema = z.looseObject({ status: z.string() });

export const PLAYER: RecordKind<Player> = {
  name: 'player',
  schema: playerSchema,
  exported: true,
  upgrade(stored) {
    const player = format1Schema.parse(JSON.parse(stored));
    // A ban may not have been carried out yet, and doing it twice changes nothing.
    return { ...player, admin: false, evicting: player.status !== 'active' };
  },
  rows: (player) => (player.status === 'active' ? boardRowsOf(player) : []),
  aliases: ({ tokenHashes }) => tokenHashes.map(tokenAlias),
  timer: ({ evicting }) => (evicting ? 0 : null),
  retention: {
    since: ({ status, admin, unplayedSince }) => (status === 'active' && !admin ? unplayedSince : null),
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

/** A guest who has taken a seat is kept for good. */
export const markPlayed: MatchEffect = async (draft, match, before) => {
  if (before && !hasJustStarted(match, before)) return match;
  await Promise.all(
    playerIdsOf(match).map(async (id) => {
      const player = await draft.getIfReadable(PLAYER, id);
      if (player && player.unplayedSince !== null) draft.put(PLAYER, id, { ...player, unplayedSince: null });
    }),
  );
  return match;
};
