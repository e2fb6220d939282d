import { isClaimable } from '../../../shared/match/ending.ts';
import { playerIdsOf, type Match } from '../../../shared/match/match.ts';
import { ORIGIN_POLICIES } from '../../../shared/match/origins.ts';
import { mayBeRated } from '../../../shared/match/seating.ts';
import { accept } from '../../../shared/protocol/errors.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { RouteHandlers } from '../../core/http/api.ts';
import type { Matches } from '../matches/matches.ts';
import { readPlayers } from '../players/player-record.ts';
import { hasRatedStartsLeft } from '../rankings/rating-results.ts';
import type { DataStore } from '../../core/store/store.ts';

/** A waiting match's `rated` is only its host's wish: whether it holds depends on who takes the seat. */
export function termsRoutes(
  store: DataStore,
  time: MatchTime,
  matches: Matches,
): RouteHandlers<'matches/:id/terms'> {
  async function isRatedWith(match: Match, guestId: string | undefined): Promise<boolean> {
    if (!match.rated || match.status !== 'waiting' || guestId === undefined) return match.rated;
    const [guest] = await readPlayers(store, [guestId]);
    return (
      !guest?.bot &&
      hasRatedStartsLeft(store, match.settings.game, [...playerIdsOf(match), guestId], time.now())
    );
  }

  async function isRematchRated(match: Match): Promise<boolean | undefined> {
    const origin = ORIGIN_POLICIES[match.origin.kind].rematch;
    if (match.status !== 'over' || !match.seats[1] || !origin) return undefined;
    return (
      mayBeRated(match.settings, match.seats, origin) &&
      hasRatedStartsLeft(store, match.settings.game, playerIdsOf(match), time.now())
    );
  }

  return {
    async 'matches/:id/terms'({ id }, { player }) {
      const found = await matches.read(id);
      if (!found.ok) return found;
      const match = found.value;
      const rated = await isRatedWith(match, player);
      return accept({
        terms: {
          rated,
          listed: match.settings.listed,
          claimable: isClaimable(match),
          rematchRated: await isRematchRated(match),
        },
      });
    },
  };
}
