import { accept, refuse, type Decision } from '../protocol/errors.ts';
import { otherSeat, withSeat, type Seat } from '../seat.ts';
import { endMatch, MATCH_OVER } from './ending.ts';
import { botSeatOf, isInOpening, revised, type Match } from './match.ts';

const OFFERS_PER_SEAT = 3;
const AGREED = 'agreed';

function takesDraws(match: Match): boolean {
  if (match.status !== 'playing' || match.settings.solo || isInOpening(match)) return false;
  return !match.game.realTime && botSeatOf(match) === null;
}

export function drawOffersLeft(match: Match, seat: Seat): number {
  return takesDraws(match) ? OFFERS_PER_SEAT - match.draw.made[seat] : 0;
}

/** A move declines the other seat's offer. Whoever was declined has seen that by the time they move. */
export function drawAfterMove({ draw }: Match, seat: Seat): Match['draw'] {
  if (draw.offer === otherSeat(seat)) return { offer: null, made: draw.made, declinedBy: seat };
  return draw.declinedBy === otherSeat(seat) ? { offer: null, made: draw.made } : draw;
}

/** `true` offers a draw, or accepts the other seat's offer. `false` withdraws or declines. */
export function offerDraw(match: Match, seat: Seat, offer: boolean, now: number): Decision<Match> {
  if (match.status === 'over') return offer && match.result?.reason === AGREED ? accept(match) : MATCH_OVER;
  if (!takesDraws(match)) {
    return refuse('illegal_move', 'A draw needs a turn-based duel, past its opening, with no built-in bot.', {
      reason: 'no_draws',
    });
  }
  const { offer: standing, made } = match.draw;
  const version = match.version + 1;
  if (standing === (offer ? seat : null)) return accept(match);
  if (!offer) {
    const draw = standing === seat ? { offer: null, made } : { offer: null, made, declinedBy: seat };
    return accept(revised(match, { version, draw }));
  }
  if (standing === otherSeat(seat)) return accept(endMatch(match, { winner: null, reason: AGREED }, now));
  if (made[seat] >= OFFERS_PER_SEAT) {
    return refuse('illegal_move', `A player may offer a draw ${OFFERS_PER_SEAT} times in a match.`, {
      reason: 'draw_limit',
    });
  }
  return accept(
    revised(match, { version, draw: { offer: seat, made: withSeat(made, seat, made[seat] + 1) } }),
  );
}
