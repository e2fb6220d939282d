export const RECORD_SORTS = ['points', 'tries', 'time'] as const;
export type RecordSort = (typeof RECORD_SORTS)[number];

export interface Clock {
  initialMs: number;
  incrementMs: number;
  /** Slow play: every action has this long, which `initialMs` repeats. */
  daysPerMove?: number;
}

/** How a game's matches tend to go, for a tournament's estimate. Rough figures for newcomers, not measurements. */
export interface Pace {
  /** The slowest match of a round, if no clock hurries it. */
  slowestMatchMs: number;
  /** The moves of each seat in that match. Each earns an increment. */
  moves: number;
  /** 1 if both seats think at the same time, and 2 if they take turns. */
  clocksInARow: number;
}

/** What both the server and the pages know of a game. It is plain JSON, and part of the first download. */
export interface GameMeta<Options = unknown> {
  id: string;
  /** For the preview of a link, whose reader's language is not known. */
  title: string;
  /** The first is the default. */
  presets: Readonly<Record<string, Options>>;
  /** The clock of every preset; `null` if the game takes none. */
  clock: Clock | null;
  /** What a new tournament offers: shorter, so that four rounds fit in a lesson. */
  lessonClock?: Clock;
  pace?: Pace;
  /** The orders of its record boards, in a game with solo play. */
  recordSorts?: readonly RecordSort[];
  /** It runs on ticks, so "your move" means nothing. */
  isRealTime?: boolean;
  /** A match alone or against a built-in bot can be played with a coach. */
  hasCoach?: boolean;
  /** It can be raced: many solve one secret, each alone. */
  hasRace?: boolean;
  /** One side moves first, so a player may choose who does against a bot. */
  hasOpener?: boolean;
}

export function defaultPresetOf({ presets }: GameMeta): string {
  return Object.keys(presets)[0] ?? '';
}
