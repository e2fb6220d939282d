import { z } from 'zod';
import { DAY_MS } from '../time.ts';

/** How a match came about. `invitation` is all that a player sets up for themselves, bots and solo play too. */
export const originSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('invitation') }),
  z.object({ kind: z.literal('quick') }),
  z.object({
    kind: z.literal('tournament'),
    id: z.string(),
    name: z.string(),
    round: z.number(),
    board: z.number(),
    /** In the order of their seats. */
    entrants: z.tuple([z.string(), z.string()]).readonly(),
  }),
  z.object({ kind: z.literal('daily'), day: z.iso.date() }),
]);

export type Origin = z.infer<typeof originSchema>;

export const INVITATION: Origin = { kind: 'invitation' };

interface OriginPolicy {
  /** The time for each opening action, unless the match is given its own. */
  showUpMs: number;
  /** Whether the match is on the site's public lists. `never` keeps it off its players' pages too. */
  listed: 'always' | 'if_asked' | 'never';
  /** The origin of its rematch, or `null` if it has none. */
  rematch: Origin | null;
  /** Whoever misses an opening action, or resigns in the opening, loses. Otherwise that aborts the match. */
  forfeits?: true;
}

/** Where matches differ by how they came about, the engine and the server look here. */
export const ORIGIN_POLICIES: Record<Origin['kind'], OriginPolicy> = {
  invitation: { showUpMs: DAY_MS, listed: 'if_asked', rematch: INVITATION },
  quick: { showUpMs: 60_000, listed: 'always', rematch: INVITATION },
  tournament: { showUpMs: 60_000, listed: 'if_asked', rematch: null, forfeits: true },
  daily: { showUpMs: DAY_MS, listed: 'never', rematch: null },
};
