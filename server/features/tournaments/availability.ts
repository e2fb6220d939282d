import { z } from 'zod';
import { isSlow, type Match } from '../../../shared/match/match.ts';
import { REST_MS } from '../../../shared/tournament/pairing/arena.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { ALL_UNFINISHED, MATCH_LISTS } from '../matches/match-lists.ts';
import { listedMatches, type MatchSource } from '../matches/match-store.ts';

/** Those of these players who have a connection to any server. */
export async function connectedOf(presence: Presence, playerIds: readonly string[]): Promise<Set<string>> {
  if (playerIds.length === 0) return new Set();
  const { awaySince } = await presence.getPresence(playerIds);
  return new Set(playerIds.filter((_, index) => awaySince[index] === null));
}

function isTimed(match: Match): boolean {
  const { clock, solo } = match.settings;
  if (match.status !== 'playing' || isSlow(match)) return false;
  return clock !== null || (match.game.realTime !== undefined && !solo);
}

/** Whether the player is in a match that they would lose by leaving it for another. */
export async function isBusy(source: MatchSource, playerId: string): Promise<boolean> {
  return (await listedMatches(source, MATCH_LISTS.unfinished(playerId), ALL_UNFINISHED)).some(isTimed);
}

/**
 * When an arena last paired the player. Their match comes a commit later, so until then this is all that keeps another
 * arena from taking them. It holds no longer than they would rest anyway.
 */
export const LAST_PAIRED: RecordKind<number> = {
  name: 'arena-paired',
  schema: z.number(),
  exported: false,
  keepMs: 5 * REST_MS,
};

export async function wasJustPaired(draft: Draft, playerId: string, now: number): Promise<boolean> {
  // Match time steps back after an outage.
  return Math.abs(now - ((await draft.getIfReadable(LAST_PAIRED, playerId)) ?? Infinity)) < REST_MS;
}
