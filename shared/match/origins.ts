import { z } from 'zod';
import { DAY_MS } from '../time.ts';

/** How a match came about. `invitation` is all that a player sets up for themselves, bots and solo play too. */
export const originSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('invitation') }),
  /** On the `ladder`, declared bots are rated. */
  z.object({ kind: z.literal('quick'), ladder: z.literal(true).optional() }),
  z.object({
    kind: z.literal('tournament'),
    id: z.string(),
    name: z.string(),
    round: z.number(),
    board: z.number(),
    /** In the order of their seats. */
    entrants: z.array(z.string()).readonly(),
    arena: z.literal(true).optional(),
    /** When its round's time is up, in match time. A self-paced race has a `closeDate` instead, by the wall clock. */
    race: z.object({ endsAt: z.number().nullable(), closeDate: z.number().optional() }).optional(),
    /** A seat has gone to another player since the start. */
    takenOver: z.literal(true).optional(),
  }),
  z.object({ kind: z.literal('daily'), day: z.iso.date() }),
  z.object({ kind: z.literal('open') }),
  /** `unseen`: its player had blocked the challenger, so it never reaches them. */
  z.object({ kind: z.literal('challenge'), to: z.string(), unseen: z.boolean() }),
  z.object({ kind: z.literal('rematch') }),
]);

export type Origin = z.infer<typeof originSchema>;

export const INVITATION: Origin = { kind: 'invitation' };

interface OriginPolicy {
  /** The time for each opening action, unless the match is given its own. */
  showUpMs: number;
  /** Whether the match is on the site's public lists. */
  listed: 'always' | 'if_asked' | 'never';
  /** Whether it is on its players' pages, and in their head-to-head score. */
  onPages: 'always' | 'if_listed' | 'never';
  /** Its players go by names that must show nowhere else, so nothing outside it says who met whom. */
  hasOwnNames: boolean;
  /** It cannot be aborted or claimed, and absence is no excuse. */
  isBinding: boolean;
  /** The origin of its rematch, or `null` if it has none. */
  rematch: Origin | null;
  /** Whoever misses an opening action, or resigns in the opening, loses. Otherwise that aborts the match. */
  forfeits?: true;
}

const FRIENDLY: OriginPolicy = {
  showUpMs: DAY_MS,
  listed: 'if_asked',
  onPages: 'always',
  hasOwnNames: false,
  isBinding: false,
  rematch: { kind: 'rematch' },
};

/** Where matches differ by how they came about, the engine and the server look here. */
export const ORIGIN_POLICIES: Record<Origin['kind'], OriginPolicy> = {
  invitation: FRIENDLY,
  quick: { ...FRIENDLY, showUpMs: 60_000, listed: 'always' },
  open: FRIENDLY,
  challenge: FRIENDLY,
  rematch: FRIENDLY,
  tournament: {
    showUpMs: 60_000,
    listed: 'if_asked',
    onPages: 'if_listed',
    hasOwnNames: true,
    isBinding: true,
    rematch: null,
    forfeits: true,
  },
  daily: { ...FRIENDLY, listed: 'never', onPages: 'never', rematch: null },
};
