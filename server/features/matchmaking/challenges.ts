import { z } from 'zod';
import type { Occupant } from '../../../shared/match/match.ts';
import { INVITATION, type Origin } from '../../../shared/match/origins.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import type { CreateRequest } from '../../../shared/protocol/matchmaking.ts';
import { idsOn } from '../../core/store/lists.ts';
import { readPlayers } from '../players/player-record.ts';
import { NO_SUCH_PLAYER } from '../players/player.ts';
import { hasBlocked } from '../social/blocks.ts';
import { MATCH_LISTS } from '../matches/match-lists.ts';
import { readRecords, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchEffect } from '../../core/feature.ts';

export const challengeKey = (from: string, to: string): string => `${from}:${to}`;

/** The ids of all the challenges that wait for a player, seen or not. */
export const challengedList = (playerId: string): string => `challenged:${playerId}`;

/** The id of the one challenge that waits from one player to another. */
export const CHALLENGE: RecordKind<string> = {
  name: 'challenge',
  schema: z.string(),
  exported: true,
  rows: (match, key) => [{ list: challengedList(key.split(':')[1] ?? ''), row: match }],
};

export const trackChallenge: MatchEffect = async (draft, match, before) => {
  if (match.origin.kind !== 'challenge' || (before && before.status !== 'waiting')) return match;
  const key = challengeKey(match.seats[0]?.id ?? '', match.origin.to);
  const waiting = await draft.getIfReadable(CHALLENGE, key);
  if (!before) draft.put(CHALLENGE, key, match.id);
  else if (waiting === match.id) draft.put(CHALLENGE, key, null);
  return match;
};

/** The ids of the newest challenges to a player. Those from the `blocked` take up no room. */
export async function challengesTo(
  store: DataStore,
  playerId: string,
  blocked: readonly string[],
  limit: number,
): Promise<string[]> {
  const page = { offset: 0, limit: limit + blocked.length, reverse: true };
  const ids = await idsOn(store, MATCH_LISTS.challenges(playerId), page);
  const keys = blocked.map((id) => challengeKey(id, playerId));
  const hidden = ids.length > 0 && keys.length > 0 ? await readRecords(store, CHALLENGE, keys) : [];
  return ids.filter((id) => !hidden.includes(id)).slice(0, limit);
}

/** Who may take the free seat of the match that a request asks for. */
export async function chooseOrigin(
  store: DataStore,
  host: Occupant,
  request: CreateRequest,
): Promise<Decision<Origin>> {
  const { open, challenge: to, opponent = 'friend' } = request;
  if (!open && to === undefined) return accept(INVITATION);
  if (opponent !== 'friend')
    return refuse(
      'bad_request',
      'An open match or a challenge needs a free seat, so it takes no bot and is not solo.',
    );
  if (to === undefined) return accept({ kind: 'open' });
  if (open) return refuse('bad_request', 'A match is either open or a challenge.');
  if (to === host.id) return refuse('bad_request', 'You cannot challenge yourself.');
  const [[player], unseen] = await Promise.all([readPlayers(store, [to]), hasBlocked(store, to, host.id)]);
  if (player?.status !== 'active') return NO_SUCH_PLAYER;
  return accept({ kind: 'challenge', to, unseen });
}
