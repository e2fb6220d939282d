import type { Match, Moment } from '../../../shared/match/match.ts';
import type { Draft } from '../../core/store/draft.ts';

/** A moment, with the wall clock for dates. */
export type DatedMoment = Moment & { date: number };

/**
 * Something that follows from a match being made, starting, ending or being offered again. It goes into the same
 * commit as the match, which is why a result counts exactly once. It gives the match back, changed or not.
 * `before` is `null` for a new match. app.ts has the list.
 */
export type MatchEffect = (
  draft: Draft,
  match: Match,
  before: Match | null,
  moment: DatedMoment,
) => Match | Promise<Match>;

export function hasEffects(before: Match, after: Match): boolean {
  return before.status !== after.status || before.rematch !== after.rematch;
}

export function hasJustStarted(match: Match, before: Match | null): boolean {
  return match.startedAt !== null && (before?.startedAt ?? null) === null;
}

export function hasJustEnded(match: Match, before: Match | null): boolean {
  return match.status === 'over' && before?.status !== 'over';
}
