import type { Clock } from '../../../shared/games/meta.ts';
import type { Format } from '../../../shared/protocol/tournaments.ts';
import { roundsFor } from '../../../shared/tournament/formats.ts';

/** How a game's matches tend to go. These are rough figures for newcomers, not measurements. */
interface Pace {
  /** The slowest board of a round, if no clock hurries it. */
  slowBoardMs: number;
  /** The moves of each seat on that board. Each earns an increment. */
  moves: number;
  /** 1 if both seats think at the same time, and 2 if they take turns. */
  clocksInARow: number;
}

const PACES: Record<string, Pace> = {
  bulls: { slowBoardMs: 8 * 60_000, moves: 8, clocksInARow: 1 },
  gomoku: { slowBoardMs: 10 * 60_000, moves: 25, clocksInARow: 2 },
  snake: { slowBoardMs: 2 * 60_000, moves: 0, clocksInARow: 1 },
};

/** Finding the board, and the opening, in which no clock runs. */
const SEATING_MS = 30_000;
/** What an organiser who starts each round by hand is taken to need. */
const PAUSE_BY_HAND_MS = 60_000;

export interface Plan {
  format: Format;
  game: string;
  clock: Clock | null;
  entrants: number;
  /** For a Swiss. `null` leaves it to the size of the field. */
  rounds: number | null;
  /** For an arena. */
  minutes: number;
  pauseMs: number | null;
}

export function roundsOf({ format, entrants, rounds }: Plan): number {
  return (format === 'swiss' ? rounds : null) ?? roundsFor(format, entrants);
}

/** A round lasts as long as its slowest board. */
function roundMs({ game, clock }: Plan): number {
  const { slowBoardMs, moves, clocksInARow } = PACES[game] ?? {
    slowBoardMs: 600_000,
    moves: 20,
    clocksInARow: 2,
  };
  const allowedMs = clock ? (clock.initialMs + moves * clock.incrementMs) * clocksInARow : Infinity;
  return SEATING_MS + Math.min(slowBoardMs, allowedMs);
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
