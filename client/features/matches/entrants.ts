import type { MatchSummary } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import type { ShownProfile } from '../../kit/ui/avatar.tsx';

/** A tournament's pages know no player's id, and its matches no entrant's. Both know the name, so it gives the avatar. */
export const asEntrant = (player: Profile): ShownProfile => ({ ...player, avatarSeed: player.name });

/** The match, with the avatars of its tournament if it has one. */
export function withEntrants<Match extends Pick<MatchSummary, 'seats'> & { origin?: string }>(
  match: Match,
): Match {
  if (match.origin !== 'tournament') return match;
  return {
    ...match,
    seats: match.seats.map((seat) => ({ ...seat, player: seat.player && asEntrant(seat.player) })),
  };
}
