import { ABSENCE_LIMIT_MS } from '../../../shared/match/ending.ts';
import { playerIdsOf, seatOf, type Match, type Occupant } from '../../../shared/match/match.ts';
import { seatOperation } from '../../../shared/match/operations.ts';
import { askRematch, withdrawRematch } from '../../../shared/match/seating.ts';
import { accept, refuse, type Decision } from '../../../shared/protocol/errors.ts';
import { otherSeat } from '../../../shared/seat.ts';
import type { Bill } from '../../core/budgets/budgets.ts';
import { nullIfUnreadable } from '../../core/base/errors.ts';
import { randomCode } from '../../core/base/random.ts';
import type { MatchTime } from '../../core/cluster/match-time.ts';
import type { Presence } from '../../core/cluster/presence.ts';
import type { Matches } from '../matches/matches.ts';
import { readPlayers } from '../players/player-record.ts';
import { transact } from '../../core/store/draft.ts';
import { readRecord } from '../../core/store/records.ts';
import type { DataStore } from '../../core/store/store.ts';
import type { MatchLimits } from './match-limits.ts';
import { needsPresence, OFFERS, putOffers, withoutOffers, type Offer } from './offers.ts';

interface Parts {
  store: DataStore;
  time: MatchTime;
  matches: Matches;
  presence: Presence;
  matchLimits: MatchLimits;
}

/** Makes, accepts and takes back offers of a rematch. */
export class Rematches {
  constructor(private readonly parts: Parts) {}

  async ask(playerId: string, id: string, bill: Bill): Promise<Decision<Match>> {
    const { store, matches, matchLimits } = this.parts;
    // An earlier offer in this match may have lapsed, and must go before the new one is made.
    await this.withdrawOffers(playerId, () => false);
    const found = await matches.read(id);
    if (!found.ok) return found;
    const seat = seatOf(found.value, playerId);
    const { rematch, seats } = found.value;
    const nextId = randomCode();
    if (seat !== null && !rematch.asked[seat] && askRematch(found.value, seat, nextId).ok) {
      const refused = await matchLimits.newMatch(playerId, bill);
      if (refused) return refused;
      const players = await readPlayers(store, playerIdsOf(found.value));
      if (players.some((player) => player?.status !== 'active'))
        return refuse('banned', 'Your opponent has been removed.');
      const maker = rematch.asked[otherSeat(seat)] ? seats[otherSeat(seat)] : null;
      // The timer that lapses an absent player's offer may not have fired yet.
      if (maker && !maker.bot) await this.lapseOverdue(maker.id);
    }
    return matches.apply(
      id,
      seatOperation(playerId, (match, seat) => askRematch(match, seat, nextId)),
    );
  }

  withdraw(playerId: string, id: string): Promise<Decision<Match>> {
    return this.parts.matches.apply(
      id,
      seatOperation(playerId, (match, seat) => accept(withdrawRematch(match, seat))),
    );
  }

  /** For a player who has queued: they want a new opponent now. */
  async lapseAll({ id, bot }: Occupant): Promise<void> {
    if (!bot) await this.withdrawOffers(id, needsPresence);
  }

  /** For a player who has been banned or deleted. */
  async withdrawAll(playerId: string): Promise<void> {
    await this.withdrawOffers(playerId, () => true);
  }

  /** For a player who has been blocked by `opponent`. */
  async lapseThoseTo(playerId: string, opponent: string): Promise<void> {
    await this.withdrawOffers(playerId, ({ to }) => to === opponent);
  }

  /** The handler of the timer of a player's offers. */
  async review(playerId: string): Promise<void> {
    const checkAt = await this.lapseOverdue(playerId);
    await transact(this.parts.store, async (draft) => {
      const offers = await draft.getIfReadable(OFFERS, playerId);
      if (offers) putOffers(draft, playerId, { ...offers, checkAt });
      else draft.setTimer({ kind: OFFERS.name, id: playerId, at: null });
    });
  }

  /** Gives when the player will have been away for too long, if they leave now or stay away. */
  private async lapseOverdue(playerId: string): Promise<number> {
    const { presence, time } = this.parts;
    const awayAt = ((await presence.getPresence([playerId])).awaySince[0] ?? time.now()) + ABSENCE_LIMIT_MS;
    await this.withdrawOffers(playerId, ({ until = awayAt }) => until <= time.now());
    return awayAt;
  }

  /** Takes out of their matches the offers that have lapsed, and those that `ends` picks. */
  private async withdrawOffers(playerId: string, ends: (offer: Offer) => boolean): Promise<void> {
    const { store } = this.parts;
    const offers = await readRecord(store, OFFERS, playerId);
    const ids = offers ? [...offers.lapsed, ...offers.standing.filter(ends).map(({ match }) => match)] : [];
    if (ids.length === 0) return;
    await Promise.all(ids.map((id) => this.withdraw(playerId, id).catch(nullIfUnreadable)));
    // Withdrawing has taken each off the record, unless its match is gone.
    await transact(store, async (draft) => {
      const left = await draft.getIfReadable(OFFERS, playerId);
      if (left) putOffers(draft, playerId, withoutOffers(left, ids));
    });
  }
}
