import { challengedIn, playerIdsOf, type Match } from '../../../shared/match/match.ts';
import { otherSeat, SEATS, type Seat } from '../../../shared/seat.ts';
import type { MatchEffect } from '../../core/feature.ts';
import type { Draft } from '../../core/store/draft.ts';
import { hasJustEnded, hasJustStarted, isInLiveRace, isMilestone } from '../matches/effects.ts';
import { keepResult } from './results.ts';

declare module '../../core/store/store.ts' {
  interface HintKinds {
    /** What waits for the player has changed. */
    inbox: { id: string };
  }
}

/** Something that a player should learn, wherever they are. */
export interface News {
  to: string;
  kind: 'challenge' | 'rematch' | 'started' | 'result';
  match: string;
}

/** The player whom a challenge reaches, which it does not if they have blocked its sender. */
function addresseeOf(match: Match): string | null {
  return match.origin.kind === 'challenge' && !match.origin.unseen ? challengedIn(match) : null;
}

/** What one change of a match is to those whom it concerns. The seats that are `following` see it happen. */
export function newsIn(match: Match, before: Match | null, following: readonly Seat[] = []): News[] {
  function kindFor(seat: Seat): News['kind'] | null {
    const other = otherSeat(seat);
    const { asked, next } = match.rematch;
    if (asked[other] && !before?.rematch.asked[other] && next === null && match.unseenOffer !== other)
      return 'rematch';
    if (following.includes(seat)) return null;
    const isOwnWithdrawal = match.startedAt === null && match.endedBy?.seat === seat;
    if (hasJustEnded(match, before)) return isOwnWithdrawal ? null : 'result';
    return hasJustStarted(match, before) && !match.settings.solo ? 'started' : null;
  }
  const addressee = before ? null : addresseeOf(match);
  if (addressee !== null) return [{ to: addressee, kind: 'challenge', match: match.id }];
  return SEATS.flatMap((seat) => {
    const [occupant, kind] = [match.seats[seat], kindFor(seat)];
    return occupant && !occupant.level && kind ? { to: occupant.id, kind, match: match.id } : [];
  });
}

/** News for the inbox passes here, in the commit of its cause. Only a result is kept: the rest lasts as long as its cause does. */
export async function tell(draft: Draft, { to, kind, match }: News): Promise<void> {
  if (kind === 'result') await keepResult(draft, to, match);
  draft.hints.push({ kind: 'inbox', id: to });
}

/** Tells the news, and has every other inbox that shows the match, or showed it, read again. */
export const tellInboxes: MatchEffect = async (draft, match, before, { following }) => {
  // No inbox shows a racer's guesses.
  if (before && isInLiveRace(match) && !isMilestone(match, before)) return match;
  const news = newsIn(match, before, following);
  await Promise.all(news.map((each) => tell(draft, each)));
  const ids = new Set([match, before ?? match].flatMap(playerIdsOf));
  const addressee = before?.status === 'waiting' ? addresseeOf(before) : null;
  if (addressee !== null) ids.add(addressee);
  for (const { to } of news) ids.delete(to);
  for (const id of ids) draft.hints.push({ kind: 'inbox', id });
  return match;
};
