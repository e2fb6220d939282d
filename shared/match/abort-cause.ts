import type { AbortCause } from '../protocol/matches.ts';
import { SEATS } from '../seat.ts';
import { wasAborted } from './ending.ts';
import type { Match } from './match.ts';

/** Why a match was aborted, which follows from how it stood at its end. */
export function abortCauseOf(match: Match): AbortCause | undefined {
  if (!wasAborted(match)) return undefined;
  const { endedBy, acted, absent, game, state } = match;
  if (endedBy?.request === 'decline') return { cause: 'declined', seats: [1] };
  if (endedBy?.request === 'resign') return { cause: 'cancelled', seats: [endedBy.seat] };
  if (match.startedAt === null) return { cause: 'unanswered', seats: [] };
  // There, a missed opening is a forfeit, and only the tournament aborts a match.
  if (match.origin.kind === 'tournament') return undefined;
  if (!match.settings.solo && !(acted[0] && acted[1]))
    return { cause: 'no_show', seats: SEATS.filter((seat) => game.rules.toAct(state, seat)) };
  const seats = SEATS.filter((seat) => absent[seat]);
  return { cause: seats.length > 0 ? 'left' : 'idle', seats };
}
