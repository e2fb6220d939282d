import { challengedIn, type Match } from '../../../shared/match/match.ts';
import { standInFor } from '../../../shared/match/stand-ins.ts';
import { isProvisional } from '../../../shared/rating.ts';
import { SEATS } from '../../../shared/seat.ts';
import { peekMatch, type MatchSource } from '../matches/match-store.ts';
import type { SeatedPlayers } from '../matches/match-views.ts';
import type { DataStore } from '../../core/store/store.ts';
import { readPlayers } from './player-record.ts';
import { profileOf } from './player.ts';

export async function playerBehind(
  source: MatchSource,
  matchId: string,
  standIn: string,
): Promise<string | undefined> {
  const match = await peekMatch(source, matchId);
  const seat = SEATS.find((each) => match && standInFor(match, each) === standIn);
  return seat === undefined ? undefined : match?.seats[seat]?.id;
}

/** The names and ratings that a match's players have today. */
export async function readSeated(store: DataStore, match: Match): Promise<SeatedPlayers> {
  const ids = match.seats.flatMap((occupant) => occupant?.id ?? []);
  const challenged = challengedIn(match);
  const players = await readPlayers(store, challenged === null ? ids : [...ids, challenged]);
  const pupils = players.flatMap((player) =>
    player?.status === 'active' && player.pupil ? { id: player.id, ...player.pupil } : [],
  );
  return {
    privateNames: pupils[0] && {
      circle: pupils[0].group,
      byPlayer: new Map(pupils.map(({ id, name }) => [id, name])),
      shownTo: new Set(pupils.map(({ id }) => id)),
    },
    seats: ids.map((id, seat) => {
      const player = players[seat] ?? null;
      const standing = player?.status === 'active' ? player.ratings[match.settings.game] : undefined;
      const rating = standing && { rating: standing.rating, provisional: isProvisional(standing) };
      return { profile: profileOf(id, player), rating };
    }),
    challenged: challenged === null ? undefined : profileOf(challenged, players.at(-1) ?? null),
  };
}
