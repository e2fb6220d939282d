import { flagFallsAt } from '../../../shared/match/clocks.ts';
import { expiresAt } from '../../../shared/match/deadlines.ts';
import { botSeatOf, isInOpening, isSlow, isToAct, seatOf, type Match } from '../../../shared/match/match.ts';
import { SEATS, type Seat } from '../../../shared/seat.ts';
import { DAY_MS } from '../../../shared/time.ts';
import type { MatchEffect } from '../../core/feature.ts';
import type { Draft } from '../../core/store/draft.ts';
import { newsIn, type News } from '../inbox/news.ts';
import { ALL_UNFINISHED, MATCH_LISTS } from '../matches/match-lists.ts';
import { listedMatches, type MatchSource } from '../matches/match-store.ts';
import { notify, notifyDevice, type Addressee, type Planned } from './notifications.ts';

/** Time is low in the last quarter of what a move has, and not before the last day. */
const LOW_SHARE = 1 / 4;

export function deadlineOf(match: Match, seat: Seat): number {
  return isInOpening(match) ? expiresAt(match) : flagFallsAt(match, seat);
}

function reminderFor(match: Match, seat: Seat): Planned {
  const deadline = deadlineOf(match, seat);
  const lowMs = Math.min(DAY_MS, (match.settings.clock?.initialMs ?? 0) * LOW_SHARE);
  return { item: 'low_time', dueAt: deadline - lowMs, expiresAt: deadline };
}

const turnOf = ({ game, state }: Match): number => game.rules.turn(state);

function tellOfSlowPlay(
  draft: Draft,
  match: Match,
  before: Match | null,
  seat: Seat,
  now: number,
): Promise<void> {
  const player = match.seats[seat];
  if (!player || player.level) return Promise.resolve();
  if (!isToAct(match, seat)) return notify(draft, player.id, match.id, []);
  const reminder = reminderFor(match, seat);
  // Both may be to act at once. The opponent's action is then no news, though in the opening it moves the deadline.
  if (before && isToAct(before, seat) && turnOf(before) === turnOf(match))
    return deadlineOf(before, seat) === deadlineOf(match, seat)
      ? Promise.resolve()
      : notify(draft, player.id, match.id, [reminder], 'your_move');
  const news: Planned = { item: 'your_move', dueAt: now, expiresAt: reminder.dueAt };
  return notify(draft, player.id, match.id, [news, reminder]);
}

function tell(draft: Draft, match: Match, { to, kind }: News, now: number): Promise<void> {
  const isOwnDoing =
    (kind === 'started' && botSeatOf(match) !== null) ||
    (kind === 'result' && match.endedBy?.seat === seatOf(match, to));
  const lastsUntil = match.status === 'over' ? now + DAY_MS : expiresAt(match);
  return notify(draft, to, match.id, isOwnDoing ? [] : [{ item: kind, dueAt: now, expiresAt: lastsUntil }]);
}

/** Unlike the inbox, it also tells those who follow the match, since their page may be out of view. */
export const notifyOfMatch: MatchEffect = async (draft, match, before, { now }) => {
  if (match.settings.solo) return match;
  await Promise.all(
    isSlow(match) && match.status === 'playing'
      ? SEATS.map((seat) => tellOfSlowPlay(draft, match, before, seat, now))
      : newsIn(match, before).map((news) => tell(draft, match, news, now)),
  );
  return match;
};

/** The duels in which it is the player's turn. */
export async function waitingMoves(source: MatchSource, playerId: string): Promise<[Match, Seat][]> {
  const matches = await listedMatches(source, MATCH_LISTS.unfinished(playerId), ALL_UNFINISHED);
  return matches.flatMap((match): [Match, Seat][] => {
    const seat = seatOf(match, playerId);
    return seat !== null && !match.settings.solo && isToAct(match, seat) ? [[match, seat]] : [];
  });
}

/** A player is asked once a slow match has begun, so a new subscriber's time is often running already. */
export async function remindOfWaitingMoves(
  draft: Draft,
  source: MatchSource,
  to: Addressee,
  now: number,
): Promise<void> {
  for (const [match, seat] of await waitingMoves(source, to.player)) {
    const reminder = reminderFor(match, seat);
    if (isSlow(match) && reminder.dueAt > now) await notifyDevice(draft, to, match.id, [reminder]);
  }
}
