import { perSeat, type Seat } from '../seat.ts';
import { judge } from './ending.ts';
import { botSeatOf, revised, seatsOf, type Match, type Moment } from './match.ts';

/** A tick this far from its time means that its server failed. Less is an ordinary hiccup. */
export const TICK_LEASE_MS = 1000;

/** A tick that is later than this is not made up for. It covers a checkpoint on a disk that takes 30 ms to flush. */
const CATCH_UP_MS = 300;

/** How long a halted duel waits for its players. */
export const HALT_LIMIT_MS = 45_000;

/** After any change of state: starts the ticks on this server, stops them, or leaves them as they are. */
export function scheduleTick(match: Match, { now, server }: Moment): Match {
  const { realTime } = match.game;
  if (!realTime) return match;
  const delayMs = realTime.tickDelayMs(match.state);
  if (delayMs === null) return revised(match, { nextTick: null });
  return revised(match, { halted: null, nextTick: match.nextTick ?? { at: now + delayMs, server } });
}

function withState(match: Match, state: unknown, moment: Moment): Match {
  const changedAt = Math.max(match.changedAt, moment.now);
  return scheduleTick(revised(match, { state, changedAt, version: match.version + 1 }), moment);
}

export function runTick(match: Match, moment: Moment): Match {
  const { realTime } = match.game;
  const { nextTick } = match;
  if (!realTime || nextTick?.server !== moment.server || moment.now < nextTick.at) return match;
  // The next wait counts from when this tick was due, so that ticks do not drift. After a long delay it counts
  // from now.
  const lateMs = moment.now - nextTick.at;
  const state = realTime.tick(match.state);
  const from = lateMs < CATCH_UP_MS ? nextTick.at : moment.now;
  return judge(withState(revised(match, { nextTick: null }), state, { ...moment, now: from }), moment.now);
}

/** Overdue, or so far ahead that an outage must have been booked since it was set. */
export function isTickAstray(match: Match, now: number): boolean {
  if (!match.nextTick) return false;
  const delayMs = match.game.realTime?.tickDelayMs(match.state) ?? 0;
  return now - match.nextTick.at >= TICK_LEASE_MS || match.nextTick.at - now > delayMs + TICK_LEASE_MS;
}

export function halt(match: Match, moment: Moment): Match {
  const { realTime } = match.game;
  if (!realTime || !match.nextTick) return match;
  const halted = { at: moment.now, back: perSeat((seat) => seat === botSeatOf(match)) };
  return revised(withState(match, realTime.halt(match.state), moment), { halted });
}

export function resume(match: Match, moment: Moment): Match {
  const { realTime } = match.game;
  if (!realTime || !match.halted) return match;
  return withState(revised(match, { halted: null }), realTime.resume(match.state), moment);
}

/** A player of a halted match is looking at it again. It resumes when all are. */
export function markBack(match: Match, seat: Seat, moment: Moment): Match {
  const { halted } = match;
  if (!halted || halted.back[seat]) return match;
  const back = perSeat((each) => each === seat || halted.back[each]);
  if (seatsOf(match).every((each) => back[each])) return resume(match, moment);
  return revised(match, { halted: { ...halted, back } });
}

export function noteDisconnect(match: Match, moment: Moment): Match {
  const { realTime } = match.game;
  if (!realTime || !match.nextTick) return match;
  const state = realTime.disconnect(match.state);
  return state === match.state ? match : withState(match, state, moment);
}
