import { playerIdsOf } from '../../../shared/match/match.ts';
import { SEATS } from '../../../shared/seat.ts';
import { boardAfter } from '../../../shared/tournament/results.ts';
import { matchInPlay } from '../../../shared/tournament/tournament.ts';
import { hasChangedHands, hasJustEnded } from '../matches/effects.ts';
import { BOARD, boardKey, changeHint, ENTRANT, entrantKey, TOURNAMENT } from './records.ts';
import type { MatchEffect } from '../../core/feature.ts';

/**
 * Stores on a match's board who has taken it over, or its result, and pauses whoever forfeited. It leaves the header
 * alone, so results never conflict.
 */
export const scoreBoard: MatchEffect = async (draft, match, before, { now }) => {
  const { origin, result } = match;
  if (origin.kind !== 'tournament' || !(hasJustEnded(match, before) || hasChangedHands(match, before)))
    return match;
  const key = boardKey({ tournament: origin.id, round: origin.round, board: origin.board });
  const stored = await draft.getIfReadable(BOARD, key);
  if (!stored || matchInPlay(stored) !== match.id) return match;
  draft.setTimer({ kind: TOURNAMENT.name, id: origin.id, at: 0 });
  draft.hints.push(changeHint(origin.id));

  const board = { ...stored, players: playerIdsOf(match), revision: stored.revision + 1 };
  if (!result) {
    draft.put(BOARD, key, board);
    draft.hints.push({ kind: 'seated', id: origin.id, match: match.id, players: board.players });
    return match;
  }

  const places = await Promise.all(
    origin.entrants.map((id) => draft.getIfReadable(ENTRANT, entrantKey(origin.id, id))),
  );
  const { after, atFault } = boardAfter(board, match, (seat) => places[seat]?.status === 'removed', now);
  draft.put(BOARD, key, after);
  for (const seat of SEATS.filter(atFault)) {
    const loser = places[seat];
    // The place may have gone to another device meanwhile.
    if (loser?.status === 'active' && loser.player?.id === match.seats[seat]?.id)
      draft.put(ENTRANT, entrantKey(origin.id, loser.id), {
        ...loser,
        status: 'paused',
        pausedBy: 'forfeit',
        revision: loser.revision + 1,
      });
  }
  return match;
};
