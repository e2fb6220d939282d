import { playerIdsOf, type Match } from '../../shared/match/match.ts';
import { DAY_MS } from '../../shared/match/settings.ts';
import type { RatingChange } from '../../shared/protocol/views.ts';
import { afterIdling, afterPeriod, NEW_RATING } from '../../shared/rating.ts';
import { otherSeat, perSeat, SEATS } from '../../shared/seat.ts';
import { loadPlayer, savePlayer } from '../players/player-store.ts';
import type { Standing } from '../players/player.ts';
import type { Draft } from '../store/draft.ts';

const RATED_PER_PAIR_AND_DAY = 10;
export const PAIR_KEPT_MS = 2 * DAY_MS;

/** Counts a start against the pair's rated matches of the last day. False if they have none left. */
export async function takeRatedStart(draft: Draft, match: Match): Promise<boolean> {
  const key = [match.settings.game, ...playerIdsOf(match).sort()].join(':');
  const startedAt = match.startedAt ?? 0;
  const earlier = (await draft.read('pair', key))?.split(',').map(Number) ?? [];
  const starts = earlier.filter((at) => startedAt - at < DAY_MS);
  if (starts.length >= RATED_PER_PAIR_AND_DAY) return false;
  draft.write('pair', key, [...starts, startedAt].join(), PAIR_KEPT_MS);
  return true;
}

/** Updates both players of a finished duel from the values they hold just before it. */
export async function rateDuel(draft: Draft, match: Match): Promise<RatingChange[]> {
  const { game } = match.settings;
  const players = await Promise.all(playerIdsOf(match).map((id) => loadPlayer(draft, id)));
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
    const winner = match.result?.winner ?? null;
    const [score, tally] =
      winner === null
        ? [0.5, 'draws' as const]
        : winner === seat
          ? [1, 'wins' as const]
          : [0, 'losses' as const];
    const rating = afterPeriod(before[seat], [{ opponent: before[otherSeat(seat)], score }]);
    return { ...before[seat], ...rating, [tally]: before[seat][tally] + 1, at: match.date };
  });
  for (const seat of SEATS) {
    const player = players[seat];
    if (player)
      await savePlayer(draft, player.id, player, {
        ...player,
        ratings: { ...player.ratings, [game]: after[seat] },
      });
  }
  return SEATS.map((seat) => ({ before: before[seat].rating, after: after[seat].rating }));
}
