import type { Match } from '../../../shared/match/match.ts';
import { seatViews, viewOf, type MatchPresence, type SeatPresence } from '../../../shared/match/view.ts';
import type { MatchSummary, MatchView } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { perSeat } from '../../../shared/seat.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';

export interface SeatedPlayers {
  /** In the order of their seats. */
  seats: Omit<SeatPresence, 'awaySince'>[];
  challenged?: Profile;
}

interface Parts {
  time: MatchTime;
  presence: Presence;
  readSeated: (match: Match) => Promise<SeatedPlayers>;
  /** The same profiles under the names that they go by inside the match. Lists never show those. */
  withOwnNames: (match: Match, profiles: Profile[]) => Promise<Profile[]>;
}

export function summaryOf(match: Match, presence: MatchPresence, now: number): MatchSummary {
  return {
    id: match.id,
    game: match.settings.game,
    preset: match.settings.preset,
    clock: match.settings.clock,
    rated: match.rated,
    origin: match.origin.kind,
    status: match.status,
    seats: seatViews(match, presence, now),
    challenged: match.seats[1] ? undefined : presence.challenged,
    spectators: presence.spectators,
    result: match.result,
    at: new Date(match.date).toISOString(),
  };
}

/** Adds to a match what it does not store: its players' names, and who is there. */
export class MatchViews {
  constructor(private readonly parts: Parts) {}

  async presenceOf(match: Match, names: 'own' | 'site' = 'own'): Promise<MatchPresence> {
    const ids = match.seats.flatMap((occupant) => (occupant ? [occupant.id] : []));
    const [seated, { awaySince, spectators }] = await Promise.all([
      this.parts.readSeated(match),
      this.parts.presence.getPresence(ids, [match.id]),
    ]);
    const profiles = seated.seats.map(({ profile }) => profile);
    const shown = names === 'own' ? await this.parts.withOwnNames(match, profiles) : profiles;
    const seats = perSeat((seat) => {
      const [profile, rating] = [shown[seat], seated.seats[seat]?.rating];
      return profile
        ? { profile, rating, awaySince: profile.level ? null : (awaySince[seat] ?? null) }
        : null;
    });
    return { seats, spectators: spectators[0] ?? 0, challenged: seated.challenged };
  }

  async spectatorView(match: Match): Promise<MatchView> {
    const { time } = this.parts;
    return viewOf(match, null, await this.presenceOf(match), time.now(), time.wall());
  }

  async summary(match: Match): Promise<MatchSummary> {
    return summaryOf(match, await this.presenceOf(match, 'site'), this.parts.time.now());
  }
}
