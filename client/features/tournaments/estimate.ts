import type { Clock, Pace } from '../../../shared/games/meta.ts';
import type { Format } from '../../../shared/protocol/tournaments.ts';
import { roundsFor } from '../../../shared/tournament/formats.ts';

const USUAL_PACE: Pace = { slowestMatchMs: 600_000, moves: 20, clocksInARow: 2 };

/** Finding one's match, and the opening, in which no clock runs. */
const SEATING_MS = 30_000;
/** What an organiser who starts each round by hand is taken to need. */
const PAUSE_BY_HAND_MS = 60_000;

export interface Plan {
  format: Format;
  /** The game's own, if it states one. */
  pace: Pace | undefined;
  clock: Clock | null;
  entrants: number;
  /** For a Swiss or a race. `null` leaves it to the size of the field. */
  rounds: number | null;
  /** For an arena, or each round of a race. */
  minutes: number;
  pauseMs: number | null;
}

export function roundsOf({ format, entrants, rounds }: Plan): number {
  return (format === 'swiss' || format === 'race' ? rounds : null) ?? roundsFor(format, entrants);
}

/** A round lasts as long as its slowest match. */
function roundMs({ format, minutes, pace = USUAL_PACE, clock }: Plan): number {
  if (format === 'race') return minutes * 60_000;
  const { slowestMatchMs, moves, clocksInARow } = pace;
  const allowedMs = clock ? (clock.initialMs + moves * clock.incrementMs) * clocksInARow : Infinity;
  return SEATING_MS + Math.min(slowestMatchMs, allowedMs);
}

/** About how long a tournament takes: to the minute when short, and otherwise to five. */
export function estimateMinutes(plan: Plan): number {
  const rounds = roundsOf(plan);
  // An arena's last matches are on average half done at the bell.
  const ms =
    plan.format === 'arena'
      ? plan.minutes * 60_000 + roundMs(plan) / 2
      : rounds * roundMs(plan) + (rounds - 1) * (plan.pauseMs ?? PAUSE_BY_HAND_MS);
  const minutes = Math.ceil(ms / 60_000);
  return minutes <= 15 ? minutes : Math.ceil(minutes / 5) * 5;
}
