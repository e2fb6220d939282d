import { z } from 'zod';
import { SLOW_OFFER_MS } from '../../../shared/match/deadlines.ts';
import { ABSENCE_LIMIT_MS } from '../../../shared/match/ending.ts';
import { botSeatOf, isSlow, revised, type Match } from '../../../shared/match/match.ts';
import { otherSeat, SEATS, withSeat, type Seat } from '../../../shared/seat.ts';
import { hasBlocked } from '../social/blocks.ts';
import type { Draft } from '../../core/store/draft.ts';
import type { RecordKind } from '../../core/store/records.ts';
import { rowFor } from '../../core/store/rows.ts';
import type { MatchEffect } from '../../core/feature.ts';

/** Of any more, a person's oldest lapses. A declared bot's never do, and only leave its opponents' inboxes. */
const OFFERS_KEPT = 20;

const offerSchema = z.object({
  match: z.string(),
  to: z.string(),
  isSeen: z.boolean(),
  date: z.number(),
  /** A person's offer in slow play stands until then, in match time, wherever they go and whatever else they play. */
  until: z.number().optional(),
});

const offersSchema = z.object({
  standing: z.array(offerSchema),
  /** Matches whose offer can no longer be accepted, and is still to be taken out of them. */
  lapsed: z.array(z.string()),
  /** The earliest that the player can have been away for too long, in match time. `null` for a declared bot. */
  checkAt: z.number().nullable(),
});

export type Offer = z.infer<typeof offerSchema>;
export type Offers = z.infer<typeof offersSchema>;

export const needsPresence = ({ until }: Offer): boolean => until === undefined;

export const offersList = (playerId: string): string => `offers:${playerId}`;

/** The rematch offers that a player has made. The matches hold them too; this is how they are found. */
export const OFFERS: RecordKind<Offers> = {
  name: 'offers',
  schema: offersSchema,
  exported: true,
  rows: ({ standing }) =>
    standing.flatMap(({ match, to, isSeen, date }) =>
      isSeen ? { list: offersList(to), row: rowFor([date], match) } : [],
    ),
  timer({ standing, lapsed, checkAt }) {
    const at = lapsed.length > 0 ? 0 : Math.min(...standing.map(({ until }) => until ?? checkAt ?? Infinity));
    return at === Infinity ? null : at;
  },
};

export function putOffers(draft: Draft, playerId: string, offers: Offers): void {
  draft.put(OFFERS, playerId, offers.standing.length + offers.lapsed.length > 0 ? offers : null);
}

export function withoutOffers(offers: Offers, matchIds: readonly string[]): Offers {
  return {
    standing: offers.standing.filter(({ match }) => !matchIds.includes(match)),
    lapsed: offers.lapsed.filter((match) => !matchIds.includes(match)),
    checkAt: offers.checkAt,
  };
}

const stands = ({ rematch }: Match, seat: Seat): boolean => rematch.asked[seat] && rematch.next === null;

/** An offer that lapsed a moment ago is still in its match. Accepting it is then an offer in turn. */
async function refuseLapsed(draft: Draft, match: Match, before: Match): Promise<Match> {
  const seat = SEATS.find((each) => stands(before, each));
  if (seat === undefined || match.rematch.next === null) return match;
  const offers = await draft.getIfReadable(OFFERS, match.seats[seat]?.id ?? '');
  if (!offers?.lapsed.includes(match.id)) return match;
  return revised(match, { rematch: { asked: withSeat(match.rematch.asked, seat, false), next: null } });
}

/** Keeps each player's record of offers in step with the match, and hides an offer to someone who has blocked its maker. */
export const trackOffers: MatchEffect = async (draft, changed, before, { now, date }) => {
  if (!before || before.rematch === changed.rematch || botSeatOf(changed) !== null) return changed;
  const match = await refuseLapsed(draft, changed, before);
  let unseenOffer: Seat | null = null;
  for (const seat of SEATS) {
    const [maker, opponent] = [match.seats[seat], match.seats[otherSeat(seat)]];
    if (!maker || !opponent || !(stands(match, seat) || stands(before, seat))) continue;
    const held = await draft.getIfReadable(OFFERS, maker.id);
    const checkAt = maker.bot ? null : now + ABSENCE_LIMIT_MS;
    const offers = withoutOffers({ standing: [], lapsed: [], ...held, checkAt }, [match.id]);
    if (stands(match, seat)) {
      const isSeen = !(await hasBlocked(draft.store, opponent.id, maker.id));
      if (!isSeen) unseenOffer = seat;
      const until = isSlow(match) && !maker.bot ? now + SLOW_OFFER_MS : undefined;
      offers.standing.push({ match: match.id, to: opponent.id, isSeen, date, until });
      const oldest = offers.standing.splice(0, offers.standing.length - OFFERS_KEPT);
      if (!maker.bot) offers.lapsed.push(...oldest.map((offer) => offer.match));
    }
    putOffers(draft, maker.id, offers);
  }
  return revised(match, { unseenOffer });
};

/** From this commit on, none of the player's offers of a live match can be accepted. Their timer takes them out of their matches. */
export async function lapseOffers(draft: Draft, id: string): Promise<void> {
  const offers = await draft.getIfReadable(OFFERS, id);
  const ending = offers?.standing.filter(needsPresence) ?? [];
  if (!offers || ending.length === 0) return;
  const ids = ending.map(({ match }) => match);
  putOffers(draft, id, { ...withoutOffers(offers, ids), lapsed: [...offers.lapsed, ...ids] });
  for (const { to } of ending) draft.hints.push({ kind: 'inbox', id: to });
}
