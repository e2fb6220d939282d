import { seatOf, type Match, type Moment } from './match.ts';
import { playMove, type Move, type Played } from './play.ts';
import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { parseShape } from '../protocol/shapes.ts';
import type { Seat } from '../seat.ts';

/** A pure decision on a match. It may be made several times, until one is stored. */
export type Operation = (match: Match, moment: Moment) => Decision<Played>;

export const NOT_SEATED = refuse('not_seated', 'You have no seat in this match.');

export function decisionOperation(decide: (match: Match, moment: Moment) => Decision<Match>): Operation {
  return (match, moment) => {
    const decision = decide(match, moment);
    return decision.ok ? accept({ match: decision.value }) : decision;
  };
}

/** For a change that is never refused. */
export function changeOperation(change: (match: Match, moment: Moment) => Match): Operation {
  return (match, moment) => accept({ match: change(match, moment) });
}

export function seatOperation(
  playerId: string,
  decide: (match: Match, seat: Seat, moment: Moment) => Decision<Match>,
): Operation {
  return decisionOperation((match, moment) => {
    const seat = seatOf(match, playerId);
    return seat === null ? NOT_SEATED : decide(match, seat, moment);
  });
}

export function moveOperation(playerId: string, { actionId, turn, action }: Omit<Move, 'seat'>): Operation {
  return (match, moment) => {
    const parsed = parseShape(match.game.schemas.action, action, 'action');
    if (!parsed.ok) return parsed;
    const seat = seatOf(match, playerId);
    return seat === null
      ? NOT_SEATED
      : playMove(match, { seat, actionId, turn, action: parsed.value }, moment);
  };
}
