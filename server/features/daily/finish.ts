import type { Match } from '../../../shared/match/match.ts';
import type { Result } from '../../../shared/protocol/matches.ts';
import { dayNumber, dayOf } from '../../core/base/days.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { hasJustEnded } from '../matches/effects.ts';
import type { Draft } from '../../core/store/draft.ts';
import { PLAYER } from '../players/player-record.ts';
import { ATTEMPT, attemptKey, HISTORY, NO_HISTORY, type History } from './records.ts';
import { withSolvedDay } from './streaks.ts';
import type { MatchEffect } from '../../core/feature.ts';

/** `tries` is `null` for a day that was failed. */
function withPlayedDay(history: History, tries: number | null, mostTries: number): History {
  return {
    ...history,
    played: history.played + 1,
    tries: Array.from(
      { length: mostTries },
      (_, index) => (history.tries[index] ?? 0) + (index + 1 === tries ? 1 : 0),
    ),
  };
}

async function record(draft: Draft, match: Match, day: string, result: Result): Promise<void> {
  const [player] = match.seats;
  if (!player) return;
  const end = { preset: null, reason: result.reason, elapsedMs: result.ms ?? 0 };
  const tries = match.game.solo?.score(match.state, end).tries ?? 0;
  const solved = result.winner === 0;
  // Once the day is over its secret is public, so a late finish is compared with nobody's.
  const isInTime = dayOf(match.date) <= day;
  const counts = isInTime && !player.bot && !(await draft.getIfReadable(PLAYER, player.id))?.pupil;
  const finish = { solved, tries, ms: end.elapsedMs, at: match.date, counts };
  await draft.update(ATTEMPT, attemptKey(day, player.id), (attempt) => ({ ...attempt, finish }));

  let history = (await draft.get(HISTORY, player.id)) ?? NO_HISTORY;
  if (solved) history = withSolvedDay(history, dayNumber(day));
  history = withPlayedDay(history, solved ? tries : null, match.game.solo?.daily?.tries ?? 0);
  draft.put(HISTORY, player.id, history);
}

/** Comes after the effect that gives a solo result its time. */
export const finishDaily: MatchEffect = async (draft, match, before) => {
  if (match.origin.kind === 'daily' && match.result && hasJustEnded(match, before))
    await record(draft, match, match.origin.day, match.result).catch(nullIfUnreadable);
  return match;
};
