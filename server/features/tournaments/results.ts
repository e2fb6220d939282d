import { playerIdsOf } from '../../../shared/match/match.ts';
import { SEATS } from '../../../shared/seat.ts';
import { afterRun } from '../../../shared/tournament/race.ts';
import { pairingAfter } from '../../../shared/tournament/results.ts';
import { matchInPlay, type Entrant, type Pairing } from '../../../shared/tournament/tournament.ts';
import { hasChangedHands, hasJustEnded, isInLiveRace } from '../matches/effects.ts';
import { PAIRING, pairingKey, ENTRANT, entrantKey, noteChange, TOURNAMENT } from './records.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { MatchEffect } from '../../core/feature.ts';

function putPairing(draft: Draft, pairing: Pairing): void {
  draft.put(PAIRING, pairingKey(pairing), pairing);
  noteChange(draft, pairing.tournament, [], [pairing]);
}

/** Keeps on a live race's pairing how far its match has come. Like a result, it leaves the header alone. */
export const noteHeadway: MatchEffect = async (draft, match, before) => {
  const { id, origin, status, game, state } = match;
  const hasGuessed = before !== null && before.logLength !== match.logLength && status === 'playing';
  if (origin.kind !== 'tournament' || !hasGuessed || !isInLiveRace(match)) return match;
  const stored = await draft.getIfReadable(PAIRING, pairingKey({ ...origin, tournament: origin.id }));
  if (stored && matchInPlay(stored) === id)
    putPairing(draft, { ...stored, headway: game.race?.headway(state), revision: stored.revision + 1 });
  return match;
};

/**
 * Stores on a match's pairing who has taken it over, or its result, and pauses whoever forfeited. It leaves the header
 * alone, so results never conflict.
 */
export const scorePairing: MatchEffect = async (draft, match, before, { now }) => {
  const { origin, result } = match;
  if (origin.kind !== 'tournament' || !(hasJustEnded(match, before) || hasChangedHands(match, before)))
    return match;
  const key = pairingKey({ tournament: origin.id, round: origin.round, board: origin.board });
  const stored = await draft.getIfReadable(PAIRING, key);
  if (!stored || matchInPlay(stored) !== match.id) return match;
  draft.setTimer({ kind: TOURNAMENT.name, id: origin.id, at: 0 });

  const pairing = { ...stored, players: playerIdsOf(match), revision: stored.revision + 1 };
  if (!result) {
    putPairing(draft, pairing);
    draft.hints.push({ kind: 'seated', id: origin.id, match: match.id, players: pairing.players });
    return match;
  }

  const places = await Promise.all(
    origin.entrants.map((id) => draft.getIfReadable(ENTRANT, entrantKey(origin.id, id))),
  );
  if (origin.race) {
    putPairing(draft, afterRun(pairing, match, places[0]?.status === 'removed', now));
    return match;
  }
  const { after, atFault } = pairingAfter(pairing, match, (seat) => places[seat]?.status === 'removed', now);
  draft.put(PAIRING, key, after);
  const paused = SEATS.filter(atFault).flatMap((seat): Entrant[] => {
    const loser = places[seat];
    // The place may have gone to another device meanwhile.
    if (loser?.status !== 'active' || loser.player?.id !== match.seats[seat]?.id) return [];
    return [{ ...loser, status: 'paused', pausedBy: 'forfeit', revision: loser.revision + 1 }];
  });
  for (const entrant of paused) draft.put(ENTRANT, entrantKey(origin.id, entrant.id), entrant);
  noteChange(draft, origin.id, paused, [after]);
  return match;
};
