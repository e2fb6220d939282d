import { DAY_MS } from '../time.ts';
import { flagFallsAt } from './clocks.ts';
import { ABORTED, endMatch, forfeit, isForfeitable, TIME_UP } from './ending.ts';
import {
  botSeatOf,
  isInOpening,
  isSlow,
  isToAct,
  raceOf,
  revised,
  type Match,
  type Moment,
} from './match.ts';
import { halt, HALT_LIMIT_MS, isTickAstray, resume, TICK_LEASE_MS } from './ticks.ts';

const INVITATION_MS = DAY_MS;
/** In slow play, how long an invitation, a challenge or a rematch offer waits. */
export const SLOW_OFFER_MS = 14 * DAY_MS;
const IDLE_LIMIT_MS = 7 * DAY_MS;

/** The server that gives a bot its turn starts it at once. This is when another takes over, if that one died. */
const BOT_TAKEOVER_MS = 3000;

/** When the match ends by itself if nobody acts. */
export function expiresAt(match: Match): number {
  if (match.status === 'over') return Infinity;
  if (match.status === 'waiting') return match.changedAt + (isSlow(match) ? SLOW_OFFER_MS : INVITATION_MS);
  if (isInOpening(match)) return match.changedAt + match.settings.openingLimitMs;
  const race = raceOf(match);
  if (race) return race.endsAt ?? Infinity;
  if (!match.settings.clock) return match.changedAt + IDLE_LIMIT_MS;
  return Math.min(flagFallsAt(match, 0), flagFallsAt(match, 1));
}

/** Solo play waits for its player for good: resuming without them would only kill them. */
function resumesAt({ halted, settings }: Match): number {
  return halted && !settings.solo ? halted.at + HALT_LIMIT_MS : Infinity;
}

function expire(match: Match, at: number): Match {
  if (isForfeitable(match)) return forfeit(match, (seat) => isToAct(match, seat), at);
  if (raceOf(match)) return endMatch(match, TIME_UP, at);
  const flagged = [flagFallsAt(match, 0) === at, flagFallsAt(match, 1) === at];
  if (!flagged.includes(true)) return endMatch(match, ABORTED, at);
  return endMatch(
    match,
    { winner: flagged[0] && flagged[1] ? null : flagged[0] ? 1 : 0, reason: 'timeout' },
    at,
  );
}

/** Applies whatever time has decided by now. It comes before every request, so no late move is ever taken. */
export function passTime(match: Match, moment: Moment & { date: number }): Match {
  // Nobody could move while its game was away, so the turn starts again.
  if (match.parked)
    return revised(match, { parked: undefined, changedAt: moment.now, version: match.version + 1 });
  // The race's own timer is in match time, so after an outage it is late.
  if (match.status === 'playing' && moment.date >= (raceOf(match)?.closeDate ?? Infinity))
    return endMatch(match, TIME_UP, moment.now);
  const expiry = expiresAt(match);
  if (expiry <= moment.now) return expire(match, expiry);
  if (isTickAstray(match, moment.now)) return halt(match, moment);
  return resumesAt(match) <= moment.now ? resume(match, moment) : match;
}

export function isBotToAct(match: Match): boolean {
  const seat = botSeatOf(match);
  return seat !== null && isToAct(match, seat);
}

/** When some server must next look at the match, or `null` if none ever need. */
export function nextDeadline(match: Match, now: number): number | null {
  const at = Math.min(
    expiresAt(match),
    resumesAt(match),
    match.nextTick ? match.nextTick.at + TICK_LEASE_MS : Infinity,
    isBotToAct(match) ? now + BOT_TAKEOVER_MS : Infinity,
  );
  return at === Infinity ? null : at;
}
