import { abortCauseOf } from '../../../shared/match/abort-cause.ts';
import { keepsSecret, seatOf, type Match } from '../../../shared/match/match.ts';
import { isStandIn } from '../../../shared/match/stand-ins.ts';
import {
  paceOf,
  presenceFor,
  seatViews,
  viewOf,
  type MatchPresence,
  type PrivateNames,
  type SeatPresence,
} from '../../../shared/match/view.ts';
import type { MatchSummary, MatchView, SeatView } from '../../../shared/protocol/matches.ts';
import type { Profile } from '../../../shared/protocol/players.ts';
import { perSeat, type Seat } from '../../../shared/seat.ts';
import type { Asker } from '../../core/access.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Visibility } from './visibility.ts';

export interface SeatedPlayers {
  /** In the order of their seats. */
  seats: Omit<SeatPresence, 'awaySince'>[];
  challenged?: Profile;
  privateNames?: PrivateNames;
}

interface Parts {
  time: MatchTime;
  presence: Presence;
  visibility: Visibility;
}

/** Inside a match its players may go by names of their own, which the rest of the site never shows. */
export type Where = 'match' | 'site';

/** It is given what the namers before it have found. */
type Namer = (match: Match, seated: SeatedPlayers, where: Where) => SeatedPlayers | Promise<SeatedPlayers>;

/** The view has a stand-in's entrant name. Their name on the site, beside it, would lead to the player all the same. */
function withoutSiteName(seat: SeatView): SeatView {
  return seat.player && isStandIn(seat.player.id) ? { ...seat, player: { ...seat.player, name: '' } } : seat;
}

export function summaryOf(
  match: Match,
  presence: MatchPresence,
  now: number,
  viewer: Seat | null = null,
): MatchSummary {
  return {
    id: match.id,
    game: match.settings.game,
    preset: match.settings.preset,
    clock: match.settings.clock,
    rated: match.rated,
    origin: match.origin.kind,
    race: paceOf(match),
    status: match.status,
    seats: seatViews(match, presence, now, viewer).map(withoutSiteName),
    challenged: match.seats[1] ? undefined : presence.challenged,
    spectators: presence.spectators,
    result: match.result,
    aborted: abortCauseOf(match),
    at: new Date(match.date).toISOString(),
  };
}

/** Adds to a match what it does not store: its players' names, and who is there. */
export class MatchViews {
  private readonly namers: Namer[] = [];

  constructor(private readonly parts: Parts) {}

  addNames(namer: Namer): void {
    this.namers.push(namer);
  }

  private async readSeated(match: Match, where: Where): Promise<SeatedPlayers> {
    let seated: SeatedPlayers = { seats: [] };
    for (const namer of this.namers) seated = await namer(match, seated, where);
    return seated;
  }

  async presenceOf(match: Match, where: Where = 'match'): Promise<MatchPresence> {
    const ids = match.seats.flatMap((occupant) => (occupant ? [occupant.id] : []));
    const [seated, { awaySince, spectators }] = await Promise.all([
      this.readSeated(match, where),
      this.parts.presence.getPresence(ids, [match.id]),
    ]);
    const seats = perSeat((seat) => {
      const { profile, rating } = seated.seats[seat] ?? {};
      return profile
        ? { profile, rating, awaySince: profile.level ? null : (awaySince[seat] ?? null) }
        : null;
    });
    const isDisclosed =
      where === 'match' && keepsSecret(match) && !(await this.parts.visibility.withholdsSecret(match));
    return {
      seats,
      spectators: spectators[0] ?? 0,
      challenged: seated.challenged,
      privateNames: seated.privateNames,
      isDisclosed,
    };
  }

  async viewFor(match: Match, { playerId }: Asker): Promise<MatchView> {
    const { time } = this.parts;
    const viewer = playerId === null ? null : seatOf(match, playerId);
    return viewOf(
      match,
      viewer,
      presenceFor(await this.presenceOf(match), playerId),
      time.now(),
      time.wall(),
    );
  }

  /** With the names that this player is to see, or else a stranger. */
  async summary(match: Match, playerId: string | null = null): Promise<MatchSummary> {
    const presence = presenceFor(await this.presenceOf(match, 'site'), playerId);
    return summaryOf(match, presence, this.parts.time.now());
  }
}
