import type { Format, Tiebreak } from '../protocol/tournaments.ts';

export const MAX_ENTRANTS: Record<Format, number> = {
  swiss: 2000,
  round_robin: 32,
  knockout: 2000,
  arena: 2000,
  race: 2000,
};

export const TIEBREAKS: Record<Format, readonly Tiebreak[]> = {
  swiss: ['buchholz', 'sonnebornBerger', 'wins'],
  round_robin: ['sonnebornBerger', 'wins'],
  knockout: [],
  arena: ['wins', 'played'],
  race: ['ms'],
};

/** A knock-out's board never ends in a draw, an arena has no byes, and a race scores by its tries. */
export const POINTS: Record<Format, { win: number; draw: number; bye: number }> = {
  swiss: { win: 1, draw: 0.5, bye: 1 },
  round_robin: { win: 1, draw: 0.5, bye: 0 },
  knockout: { win: 1, draw: 0, bye: 1 },
  arena: { win: 2, draw: 1, bye: 0 },
  race: { win: 0, draw: 0, bye: 0 },
};

export const DEFAULT_PAUSE_MS = 15_000;
export const DEFAULT_MINUTES = 20;
export const RACE = { rounds: 3, minutes: 4, mostMinutes: 60, mostDays: 60 };

/** Whether the start fixes who plays. */
export function hasClosedField(format: Format): boolean {
  return format === 'round_robin' || format === 'knockout';
}

/** For a Swiss or a race, this is only the default. */
export function roundsFor(format: Format, entrants: number): number {
  const count = Math.max(2, entrants);
  const halvings = Math.ceil(Math.log2(count));
  return {
    swiss: halvings + 1,
    round_robin: count - 1 + (count % 2),
    knockout: halvings,
    arena: 1,
    race: RACE.rounds,
  }[format];
}
