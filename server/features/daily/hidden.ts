import type { Match } from '../../../shared/match/match.ts';
import { dayOf } from '../../core/base/days.ts';

/** A finished daily match shows the day's secret, so until that day ends it exists for its own player alone. */
export function hidesDaily({ origin }: Match, wallMs: number): boolean {
  return origin.kind === 'daily' && origin.day >= dayOf(wallMs);
}
