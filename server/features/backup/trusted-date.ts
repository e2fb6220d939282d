import { z } from 'zod';
import { DAY_MS } from '../../../shared/time.ts';
import type { RecordKind } from '../../core/store/records.ts';

/** A computer that is off for longer looks the same as one with a wrong date, and only loses a day by it. */
const JUMP_MS = 8 * DAY_MS;

export interface TrustedDate {
  /** By the wall clock. Retention counts ages from this. */
  trustedAt: number;
  /** When the clock was first seen far ahead of that, or `null`. */
  jumpedAt: number | null;
}

/** A site has one. */
export const TRUSTED_DATE: RecordKind<TrustedDate> = {
  name: 'trusted-date',
  schema: z.object({ trustedAt: z.number(), jumpedAt: z.number().nullable() }),
  exported: false,
};

/** A date far ahead of the last one is believed only once it has stood for a day. */
export function nextTrustedDate(before: TrustedDate, wallMs: number): TrustedDate {
  const { jumpedAt } = before;
  const hasStood = jumpedAt !== null && wallMs - jumpedAt >= DAY_MS;
  const trustedAt = hasStood ? jumpedAt : before.trustedAt;
  if (wallMs - trustedAt <= JUMP_MS) return { trustedAt: wallMs, jumpedAt: null };
  return { trustedAt, jumpedAt: hasStood ? wallMs : Math.min(jumpedAt ?? wallMs, wallMs) };
}
