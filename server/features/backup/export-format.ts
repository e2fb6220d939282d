import { z } from 'zod';
import type { LogEntry, Match } from '../../../shared/match/match.ts';
import type { RecordKind } from '../../core/store/records.ts';

/**
 * The first line. `matchTime` is where the clocks stood, so that they go on from there however late the import.
 * Then come `{ type: "match", match, log }`, `{ type: KIND, key, value }` for each record, and `{ type: "end", lines }`.
 * Boards, lists, tokens, invites and timers are not in the file: they follow from records and matches.
 */
export const headerSchema = z.object({
  type: z.literal('duelhall-export'),
  format: z.int().positive(),
  exportedAt: z.string().optional(),
  matchTime: z.number().nullish(),
  /** Only in a daily backup: which store it is of. */
  lineage: z.string().optional(),
});

/** What a line holds, in today's format. */
export type Item =
  | { type: 'match'; match: Match; log: LogEntry[] }
  | { type: 'record'; kind: RecordKind; key: string; value: unknown };

export interface Counts {
  players: number;
  matches: number;
}

export type Progress = (counts: Counts) => void;
