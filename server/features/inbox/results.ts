import { z } from 'zod';
import type { Match } from '../../../shared/match/match.ts';
import { runInBackground, type Log } from '../../core/base/log.ts';
import { transact, type Draft } from '../../core/store/draft.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchTopics } from '../matches/match-topics.ts';
import type { MatchChange, Matches } from '../matches/matches.ts';
import { PLAYER } from '../players/player-record.ts';

const RESULTS_SHOWN = 20;
/** More than are shown, so that one which another server is about to take back pushes none out. */
const RESULTS_KEPT = 2 * RESULTS_SHOWN;

function without(ids: string[], matchId: string): string[] | null {
  if (!ids.includes(matchId)) return ids;
  return ids.length > 1 ? ids.filter((id) => id !== matchId) : null;
}

/** Under each player, the ids of the matches whose end they have not seen, newest first. */
export const UNSEEN_RESULTS: RecordKind<string[]> = {
  name: 'unseen-results',
  schema: z.array(z.string()),
  exported: true,
  owner: PLAYER,
  withoutMatch: without,
};

export async function keepResult(draft: Draft, playerId: string, matchId: string): Promise<void> {
  const [player, held] = await Promise.all([
    draft.getIfReadable(PLAYER, playerId),
    draft.getIfReadable(UNSEEN_RESULTS, playerId),
  ]);
  if (player && player.status !== 'deleted')
    draft.put(UNSEEN_RESULTS, playerId, [matchId, ...(held ?? [])].slice(0, RESULTS_KEPT));
}

interface Parts {
  store: DataStore;
  matches: Matches;
  matchTopics: MatchTopics;
  log: Log;
}

/**
 * Takes a result back once its player has been shown it. The server that ends a match knows only its own followers, and
 * keeps the result for everyone else. So a server that dies costs a player no result.
 */
export class Results {
  constructor(private readonly parts: Parts) {
    parts.matches.onChange((change) => this.onChange(change));
    parts.matchTopics.onPlayerFollows((match, playerId) => match.result && this.markSeen(playerId, match));
  }

  /** Without those that the player follows here, which are on their way out. */
  async idsFor(playerId: string): Promise<string[]> {
    const { store, matchTopics } = this.parts;
    const ids = (await readRecord(store, UNSEEN_RESULTS, playerId)) ?? [];
    const isFollowed = (id: string): boolean =>
      matchTopics.followersOf(id).some(({ player }) => player.id === playerId);
    return ids.filter((id) => !isFollowed(id)).slice(0, RESULTS_SHOWN);
  }

  private onChange({ before, after }: MatchChange): void {
    if (!after?.result || before?.result) return;
    const { matchTopics, log } = this.parts;
    for (const seat of matchTopics.seatsFollowing(after))
      runInBackground(log, 'results', this.markSeen(after.seats[seat]?.id ?? '', after));
  }

  private markSeen(playerId: string, { id }: Match): Promise<void> {
    return transact(this.parts.store, async (draft) => {
      const held = (await draft.getIfReadable(UNSEEN_RESULTS, playerId)) ?? [];
      if (!held.includes(id)) return;
      draft.put(UNSEEN_RESULTS, playerId, without(held, id));
      draft.hints.push({ kind: 'inbox', id: playerId });
    });
  }
}
