import { z } from 'zod';
import { logEntrySchema, matchSchema } from '../../shared/match/match.ts';
import { playerSchema } from '../players/player.ts';

export const EXPORT_FORMAT = 1;

/** The first line. `matchTime` is where the clocks stood, so that they go on from there however late the import. */
export const headerSchema = z.object({
  type: z.literal('duelhall-export'),
  format: z.int().positive(),
  exportedAt: z.string().optional(),
  matchTime: z.number().nullish(),
});

/** Every other line. Boards, lists, tokens and invites are not in the file: they follow from players and matches. */
export const lineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('player'), player: playerSchema }),
  z.object({ type: z.literal('match'), match: matchSchema, log: z.array(logEntrySchema) }),
  z.object({ type: z.literal('pair'), key: z.string(), starts: z.array(z.number()).min(1) }),
  z.object({ type: z.literal('notice'), player: z.string() }),
  z.object({ type: z.literal('end'), lines: z.int() }),
]);

export type Line = z.infer<typeof lineSchema>;

export interface Counts {
  players: number;
  matches: number;
}

export type Progress = (counts: Counts) => void;
