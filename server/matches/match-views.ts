import type { Match } from '../../shared/match/match.ts';
import { seatViews, viewOf, type MatchPresence } from '../../shared/match/view.ts';
import type { MatchSummary, MatchView, Profile } from '../../shared/protocol/views.ts';
import { perSeat } from '../../shared/seat.ts';
import type { MatchTime } from '../cluster/match-time.ts';
import type { Presence } from '../cluster/presence.ts';

interface Parts {
  time: MatchTime;
  presence: Presence;
  /** What to show of those seated in a match, in the order of their seats. */
  readProfiles: (match: Match) => Promise<Profile[]>;
  /** The same profiles under the names that they go by inside the match. Lists never show those. */
  withOwnNames: (match: Match, profiles: Profile[]) => Promise<Profile[]>;
}

/** Adds to a match what it does not store: its players' names, and who is there. */
export class MatchViews {
  constructor(private readonly parts: Parts) {}

  async presenceOf(match: Match, names: 'own' | 'site' = 'own'): Promise<MatchPresence> {
    const ids = match.seats.flatMap((occupant) => (occupant ? [occupant.id] : []));
    const [profiles, { awaySince, spectators }] = await Promise.all([
      this.parts.readProfiles(match),
      this.parts.presence.getPresence(ids, [match.id]),
    ]);
    const shown = names === 'own' ? await this.parts.withOwnNames(match, profiles) : profiles;
    const seats = perSeat((seat) => {
      const profile = shown[seat];
      return profile ? { profile, awaySince: profile.level ? null : (awaySince[seat] ?? null) } : null;
    });
    return { seats, spectators: spectators[0] ?? 0 };
  }

  async spectatorView(match: Match): Promise<MatchView> {
    return viewOf(match, null, await this.presenceOf(match), this.parts.time.now());
  }

  async summary(match: Match): Promise<MatchSummary> {
    const present = await this.presenceOf(match, 'site');
    return {
      id: match.id,
      game: match.settings.game,
      preset: match.settings.preset,
      status: match.status,
      seats: seatViews(match, present, this.parts.time.now()),
      spectators: present.spectators,
      result: match.result,
      at: new Date(match.date).toISOString(),
    };
  }
}
