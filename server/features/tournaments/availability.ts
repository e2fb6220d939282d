import { isSlow, type Match } from '../../../shared/match/match.ts';
import type { Presence } from '../../core/cluster/presence.ts';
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
