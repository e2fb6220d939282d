import { SEATS } from '../../../shared/seat.ts';
import { afterMatch, type StoredResultKind } from '../../../shared/tournament/results.ts';
import { matchInPlay } from '../../../shared/tournament/tournament.ts';
import { hasJustEnded } from '../matches/effects.ts';
import { BOARD, boardKey, changeHint, ENTRANT, entrantKey, TOURNAMENT } from './records.ts';
import type { MatchEffect } from '../../core/feature.ts';

const UNPLAYED: readonly StoredResultKind[] = ['forfeit', 'decided', 'aborted'];

/** Stores a match's result on its board, and pauses whoever forfeited. It leaves the header alone, so results never conflict. */
export const scoreBoard: MatchEffect = async (draft, match, before, { now }) => {
  const { origin, result } = match;
  if (origin.kind !== 'tournament' || !result || !hasJustEnded(match, before)) return match;
  const key = boardKey({ tournament: origin.id, round: origin.round, board: origin.board });
  const board = await draft.getIfReadable(BOARD, key);
  if (!board || matchInPlay(board) !== match.id) return match;

  const kind = UNPLAYED.find((each) => each === result.reason) ?? 'played';
  draft.put(BOARD, key, { ...afterMatch(board, kind, result.winner, now), revision: board.revision + 1 });
  for (const seat of kind === 'forfeit' ? SEATS.filter((each) => each !== result.winner) : []) {
    const loserKey = entrantKey(origin.id, origin.entrants[seat]);
    const loser = await draft.getIfReadable(ENTRANT, loserKey);
    // The place may have gone to another device meanwhile.
    if (loser?.status === 'active' && loser.player?.id === match.seats[seat]?.id)
      draft.put(ENTRANT, loserKey, {
        ...loser,
        status: 'paused',
        pausedBy: 'forfeit',
        revision: loser.revision + 1,
      });
  }
  draft.setTimer({ kind: TOURNAMENT.name, id: origin.id, at: 0 });
  draft.hints.push(changeHint(origin.id));
  return match;
};
