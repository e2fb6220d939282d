import { wasAborted } from '../../../shared/match/ending.ts';
import { isScored, raceOf, revised, type Match } from '../../../shared/match/match.ts';
import { soloTimeMs } from '../../../shared/match/stopwatch.ts';
import type { Result } from '../../../shared/protocol/matches.ts';
import { dayOf } from '../../core/base/days.ts';
import { hasJustEnded } from '../matches/effects.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Best } from '../players/player.ts';
import type { Draft } from '../../core/store/draft.ts';
import { ALL_TIME, recordRow } from '../players/board-rows.ts';
import type { MatchEffect } from '../../core/feature.ts';
import { clearingUnderWay, inNewSeason } from './season-change.ts';

/** A player keeps one best of all time, and one of their latest day, on each board. */
function sharesSlot(left: Best, right: Best): boolean {
  const sameBoard = left.game === right.game && left.preset === right.preset && left.sort === right.sort;
  return sameBoard && (left.period === ALL_TIME) === (right.period === ALL_TIME);
}

function withAttempt(bests: readonly Best[], attempt: Best): readonly Best[] {
  const held = bests.find((best) => sharesSlot(best, attempt));
  if (held?.period === attempt.period && recordRow('', held).row <= recordRow('', attempt).row) return bests;
  return [...bests.filter((best) => best !== held), attempt];
}

/** Adds a finished solo match to its player's total and records, and gives what its result should say of that. */
async function addScore(
  draft: Draft,
  match: Match,
  reason: string,
  startDate: number,
): Promise<Partial<Result>> {
  const { solo, id: game, recordSorts = [] } = match.game;
  const player = await draft.getIfReadable(PLAYER, match.seats[0]?.id ?? '');
  if (!solo || !player) return {};
  const elapsedMs = soloTimeMs(match.changedAt - (match.startedAt ?? 0), match.date - startDate);
  const scoredPreset = isScored(match) ? match.settings.preset : null;
  const { board, ...score } = solo.score(match.state, { preset: scoredPreset, reason, elapsedMs });
  const { points, ms } = score;
  if (player.status === 'deleted' || raceOf(match)) return { points, ms };

  const preset = player.bot || points === 0 ? null : board;
  const clearing = preset === null ? null : await clearingUnderWay(draft, match.game, preset);
  const earned = { ...score, at: match.date, season: clearing?.season };
  const attempts = (preset === null ? [] : [preset]).flatMap((preset) =>
    [ALL_TIME, dayOf(match.date)].flatMap((period) =>
      recordSorts.map((sort): Best => ({ game, preset, period, sort, ...earned })),
    ),
  );
  const bests = [...attempts.reduce(withAttempt, inNewSeason(player, clearing).bests)];
  const total = (player.points[game] ?? 0) + points;
  draft.put(PLAYER, player.id, {
    ...player,
    bests,
    points: { ...player.points, [game]: total },
  });
  const personalBest = attempts.some(
    (best) => best.period === ALL_TIME && best.sort === 'points' && bests.includes(best),
  );
  return { points, ms, total, board: preset, personalBest };
}

export const scoreSolo: MatchEffect = async (draft, match, before) => {
  const { result } = match;
  if (!result || !before || !match.settings.solo || !hasJustEnded(match, before) || wasAborted(match))
    return match;
  return revised(match, {
    result: { ...result, ...(await addScore(draft, match, result.reason, before.date)) },
  });
};
