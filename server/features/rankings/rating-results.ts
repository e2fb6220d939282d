import { z } from 'zod';
import { wasAborted } from '../../../shared/match/ending.ts';
import { playerIdsOf, revised } from '../../../shared/match/match.ts';
import { afterIdling, afterPeriod, NEW_RATING } from '../../../shared/rating.ts';
import { otherSeat, perSeat, SEATS } from '../../../shared/seat.ts';
import { DAY_MS } from '../../../shared/time.ts';
import { hasJustEnded, hasJustStarted } from '../matches/effects.ts';
import { PLAYER } from '../players/player-record.ts';
import type { Standing } from '../players/player.ts';
import { readRecord, type RecordKind } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchEffect } from '../../core/feature.ts';
import { clearingUnderWay, inNewSeason } from './season-change.ts';

const RATED_PER_PAIR_AND_DAY = 10;

/** When two players last started rated matches of one game, in match time. */
export const RATED_STARTS: RecordKind<number[]> = {
  name: 'pair',
  schema: z.array(z.number()),
  exported: true,
  fromFormat1: (stored) => stored.split(',').map(Number),
  keepMs: 2 * DAY_MS,
};

const pairKey = (game: string, playerIds: string[]): string => [game, ...playerIds.sort()].join(':');
const lastDayOf = (starts: number[] | null, now: number): number[] =>
  (starts ?? []).filter((at) => now - at < DAY_MS);

export async function hasRatedStartsLeft(
  store: DataStore,
  game: string,
  playerIds: string[],
  now: number,
): Promise<boolean> {
  const starts = await readRecord(store, RATED_STARTS, pairKey(game, playerIds));
  return lastDayOf(starts, now).length < RATED_PER_PAIR_AND_DAY;
}

/** Counts a start against the pair's rated matches of the last day. If they have none left, the match is unrated. */
export const countRatedStart: MatchEffect = async (draft, match, before) => {
  if (!match.rated || !hasJustStarted(match, before)) return match;
  const key = pairKey(match.settings.game, playerIdsOf(match));
  const startedAt = match.startedAt ?? 0;
  const starts = lastDayOf(await draft.getIfReadable(RATED_STARTS, key), startedAt);
  if (starts.length >= RATED_PER_PAIR_AND_DAY) return revised(match, { rated: false });
  draft.put(RATED_STARTS, key, [...starts, startedAt]);
  return match;
};

/** Updates both players of a finished duel from the values they hold just before it. */
export const rateDuel: MatchEffect = async (draft, match, unfinished) => {
  const { result } = match;
  if (!result || !match.rated || !hasJustEnded(match, unfinished) || wasAborted(match)) return match;
  const { game } = match.settings;
  const [clearing, ...stored] = await Promise.all([
    clearingUnderWay(draft, match.game, null),
    ...playerIdsOf(match).map((id) => draft.getIfReadable(PLAYER, id)),
  ]);
  const players = stored.map((player) => player && inNewSeason(player, clearing));
  const before = perSeat((seat): Standing => {
    const held = players[seat]?.ratings[game] ?? {
      ...NEW_RATING,
      wins: 0,
      losses: 0,
      draws: 0,
      at: match.date,
    };
    return { ...held, ...afterIdling(held, match.date - held.at) };
  });
  const after = perSeat((seat): Standing => {
    const { winner } = result;
    const [score, tally] =
      winner === null
        ? [0.5, 'draws' as const]
        : winner === seat
          ? [1, 'wins' as const]
          : [0, 'losses' as const];
    const rating = afterPeriod(before[seat], [{ opponent: before[otherSeat(seat)], score }]);
    return {
      ...before[seat],
      ...rating,
      [tally]: before[seat][tally] + 1,
      at: match.date,
      season: clearing?.season,
    };
  });
  for (const seat of SEATS) {
    const player = players[seat];
    if (player)
      draft.put(PLAYER, player.id, { ...player, ratings: { ...player.ratings, [game]: after[seat] } });
  }
  const ratings = SEATS.map((seat) => ({ before: before[seat].rating, after: after[seat].rating }));
  return revised(match, { result: { ...result, ratings } });
};
