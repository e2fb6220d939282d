import { seatOf, type Match } from '../../../shared/match/match.ts';
import { dayOf } from '../../core/base/days.ts';

/** A finished daily match shows the day's secret, so until that day ends it exists for its own player alone. */
export function hidesDaily(match: Match, playerId: string | null, wallMs: number): boolean {
  if (match.origin.kind !== 'daily' || match.origin.day < dayOf(wallMs)) return false;
  return playerId === null || seatOf(match, playerId) === null;
}
