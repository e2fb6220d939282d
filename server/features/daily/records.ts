import { z } from 'zod';
import type { RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import { BOARD_PREFIX, type Row } from '../../core/store/store.ts';
import { PLAYER } from '../players/player-record.ts';

/** How long a day's board can be asked for. Streaks are kept for good. */
export const KEPT_DAYS = 400;

const daySchema = z.iso.date();

const puzzleSchema = z.object({ seed: z.string(), at: z.number() });

/** Under its day. Every match of that day starts from this seed, and so has the same secret. */
export const PUZZLE: RecordKind<z.infer<typeof puzzleSchema>> = {
  name: 'daily-puzzle',
  schema: puzzleSchema,
  exported: true,
  retention: { since: ({ at }) => at, days: KEPT_DAYS },
};

const attemptSchema = z.object({
  day: daySchema,
  player: z.string(),
  match: z.string(),
  startedAt: z.number(),
  /** Its player is banned or deleted, so it has no rank. It still counts in the day's figures. */
  isUnlisted: z.boolean().optional(),
  finish: z
    .object({
      solved: z.boolean(),
      tries: z.int(),
      ms: z.number(),
      at: z.number(),
      /** Whether it is part of the day's figures: made by a person who is no pupil, before the day ended. */
      counts: z.boolean(),
    })
    .nullable(),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** The day's figures are counts of rows, so that a crowd finishing together has no record to compete for. */
export const DAILY_LISTS = {
  board: (day: string): string => `${BOARD_PREFIX}daily:${day}`,
  failed: (day: string): string => `daily:${day}:failed`,
  solvedIn: (day: string, tries: number): string => `daily:${day}:${tries}`,
};

export const attemptKey = (day: string, playerId: string): string => `${day}:${playerId}`;

export function boardRow({ day, player, finish, isUnlisted }: Attempt): Row | null {
  if (!finish?.counts || !finish.solved || isUnlisted) return null;
  return { list: DAILY_LISTS.board(day), row: rowFor([finish.tries, finish.ms, finish.at], player) };
}

/** A player's one match of a day. */
export const ATTEMPT: RecordKind<Attempt> = {
  name: 'daily-attempt',
  schema: attemptSchema,
  exported: true,
  rows(attempt) {
    const { day, player, finish } = attempt;
    if (!finish?.counts) return [];
    const onBoard = boardRow(attempt);
    const figure = finish.solved ? DAILY_LISTS.solvedIn(day, finish.tries) : DAILY_LISTS.failed(day);
    return [{ list: figure, row: player }, ...(onBoard ? [onBoard] : [])];
  },
  retention: { since: ({ startedAt }) => startedAt, days: KEPT_DAYS },
};

const historySchema = z.object({
  /** The latest runs of consecutive days solved, oldest first, as day numbers. */
  runs: z.array(z.object({ first: z.int(), last: z.int() })),
  bestStreak: z.int(),
  played: z.int(),
  tries: z.array(z.int()),
});

export type History = z.infer<typeof historySchema>;

export const NO_HISTORY: History = { runs: [], bestStreak: 0, played: 0, tries: [] };

/** All of a player's days, under their id. It needs neither their matches nor their attempts. */
export const HISTORY: RecordKind<History> = {
  name: 'daily-history',
  schema: historySchema,
  exported: true,
  owner: PLAYER,
};
