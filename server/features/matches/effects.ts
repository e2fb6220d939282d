import type { Match } from '../../../shared/match/match.ts';

export function hasEffects(before: Match, after: Match): boolean {
  return before.status !== after.status || before.rematch !== after.rematch;
}

export function hasJustStarted(match: Match, before: Match | null): boolean {
  return match.startedAt !== null && (before?.startedAt ?? null) === null;
}

export function hasJustEnded(match: Match, before: Match | null): boolean {
  return match.status === 'over' && before?.status !== 'over';
}
