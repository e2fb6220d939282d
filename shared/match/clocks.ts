import { perSeat, type Seat } from '../seat.ts';
import { isInOpening, isToAct, sinceChangeMs, type Match } from './match.ts';

function isClockRunning(match: Match, seat: Seat): boolean {
  return match.settings.clock !== null && !isInOpening(match) && isToAct(match, seat);
}

function usedMs(match: Match, seat: Seat, now: number): number {
  return isClockRunning(match, seat) ? Math.min(match.clockMs[seat], sinceChangeMs(match, now)) : 0;
}

export function clockLeftMs(match: Match, seat: Seat, now: number): number {
  return match.clockMs[seat] - usedMs(match, seat, now);
}

/** When this seat's clock reaches zero, if it is running; otherwise never. */
export function flagFallsAt(match: Match, seat: Seat): number {
  return isClockRunning(match, seat) ? match.changedAt + match.clockMs[seat] : Infinity;
}

/** Brings the clocks up to a moment. It comes before any change to who is to act. */
export function chargeClocks(match: Match, now: number): Pick<Match, 'clockMs' | 'spentMs' | 'changedAt'> {
  const used = perSeat((seat) => usedMs(match, seat, now));
  return {
    clockMs: perSeat((seat) => match.clockMs[seat] - used[seat]),
    spentMs: perSeat((seat) => match.spentMs[seat] + used[seat]),
    changedAt: Math.max(match.changedAt, now),
  };
}
