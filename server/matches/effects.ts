import { nextDeadline } from '../../shared/match/deadlines.ts';
import { wasAborted } from '../../shared/match/ending.ts';
import { playerIdsOf, revised, type Match, type Moment } from '../../shared/match/match.ts';
import { rematchOf } from '../../shared/match/seating.ts';
import { randomSetup } from '../base/random.ts';
import { changePlayer } from '../players/player-store.ts';
import type { Player } from '../players/player.ts';
import { rateDuel, takeRatedStart } from '../rankings/rating-results.ts';
import { scoreSolo } from '../rankings/solo-results.ts';
import type { Draft } from '../store/draft.ts';
import { insertMatch, rowsOf } from './match-store.ts';

/** A moment, with the wall clock for dates. */
export type DatedMoment = Moment & { date: number };

const hasPlayed = (player: Player): Player =>
  player.unplayedSince === null ? player : { ...player, unplayedSince: null };

async function seatPlayers(draft: Draft, match: Match): Promise<Match> {
  await Promise.all(playerIdsOf(match).map((id) => changePlayer(draft, id, hasPlayed)));
  if (!match.rated || match.startedAt === null) return match;
  return revised(match, { rated: await takeRatedStart(draft, match) });
}

async function settleResult(draft: Draft, match: Match, startDate: number): Promise<Match> {
  const { result } = match;
  if (!result || wasAborted(match)) return match;
  if (match.settings.solo) {
    const score = await scoreSolo(draft, match, result.reason, startDate);
    return revised(match, { result: { ...result, ...score } });
  }
  if (!match.rated) return match;
  return revised(match, { result: { ...result, ratings: await rateDuel(draft, match) } });
}

export async function addMatch(draft: Draft, made: Match, { now, date }: DatedMoment): Promise<void> {
  const match = await seatPlayers(draft, revised(made, { date }));
  insertMatch(draft, match, nextDeadline(match, now));
}

export function hasConsequences(before: Match, after: Match): boolean {
  return before.status !== after.status || before.rematch.next !== after.rematch.next;
}

/**
 * Adds to a draft all that follows from a match starting, ending or getting its rematch. It goes into the same
 * commit as the match itself, which is why a result counts exactly once.
 */
export async function drawConsequences(
  draft: Draft,
  before: Match,
  changed: Match,
  moment: DatedMoment,
): Promise<Match> {
  let after = changed;
  if (after.status !== before.status) {
    after = revised(after, { date: moment.date });
    if (before.startedAt === null && after.startedAt !== null) after = await seatPlayers(draft, after);
    after = await settleResult(draft, after, before.date);
    draft.moveRows(rowsOf(before), rowsOf(after));
  }
  if (after.rematch.next !== null && before.rematch.next === null) {
    await addMatch(draft, rematchOf(after, randomSetup(after.rematch.next), moment), moment);
  }
  return after;
}
