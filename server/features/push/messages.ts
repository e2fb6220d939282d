import type { Translator } from '../../../shared/i18n/translator.ts';
import { challengedIn, isToAct, seatOf, type Match } from '../../../shared/match/match.ts';
import { ORIGIN_POLICIES } from '../../../shared/match/origins.ts';
import type { PushMessage } from '../../../shared/protocol/push.ts';
import { otherSeat, type Seat } from '../../../shared/seat.ts';
import { HOUR_MS } from '../../../shared/time.ts';
import type { When } from '../../../shared/tournament/tournament.ts';
import { nameFor, translatorFor } from '../../core/i18n/languages.ts';
import { readRecord } from '../../core/store/records.ts';
import { peekMatch, type MatchSource } from '../matches/match-store.ts';
import { readProfiles } from '../players/player-record.ts';
import { hasBlocked } from '../social/blocks.ts';
import { TOURNAMENT } from '../tournaments/records.ts';
import { deadlineOf } from './match-news.ts';
import type { Notification } from './notifications.ts';

type Words = Omit<PushMessage, 'url' | 'badge'>;

/** `path` follows the site's address. */
export type Said = Words & { path: string };

function verdict({ result }: Match, seat: Seat, t: Translator): string {
  if (!result || result.reason === 'aborted') return t('Your match was called off');
  if (result.winner === null) return t('Your match ended with no winner');
  if (result.winner === seat) return t('You won your match');
  return result.reason === 'timeout' ? t('You lost on time') : t('You lost your match');
}

function wordsOfOffer(
  match: Match,
  { kind, player }: Notification,
  name: string,
  t: Translator,
): Words | null {
  const body = t('Open it to accept.');
  if (kind === 'challenge')
    return match.status === 'waiting' && challengedIn(match) === player
      ? { kind, title: t('{name} challenges you', { name }), body }
      : null;
  const { asked, next } = match.rematch;
  return asked[otherSeat(seatOf(match, player) ?? 0)] && next === null
    ? { kind: 'challenge', title: t('{name} wants a rematch', { name }), body }
    : null;
}

function wordsOfPlay(
  match: Match,
  { kind, player }: Notification,
  name: string,
  t: Translator,
  now: number,
): Words | null {
  const seat = seatOf(match, player);
  if (seat === null) return null;
  const body = name ? t('Against {name}', { name }) : t('Open it to see the match.');
  if (kind === 'result') return { kind, title: verdict(match, seat, t), body };
  if (kind === 'started')
    return match.status === 'playing' && !match.acted[seat]
      ? { kind: 'your_move', title: t('Your match has begun'), body }
      : null;
  if (!isToAct(match, seat)) return null;
  if (kind === 'your_move') return { kind, title: t('Your move'), body };
  const count = Math.max(1, Math.ceil((deadlineOf(match, seat) - now) / HOUR_MS));
  const title = t('{count, plural, one {Under # hour} other {Under # hours}} left to move', { count });
  return { kind: 'low_time', title, body };
}

async function sayOfMatch(
  source: MatchSource,
  match: Match,
  notification: Notification,
  t: Translator,
  now: number,
): Promise<Words | null> {
  const { kind, player } = notification;
  const other = match.seats.find((occupant) => occupant && occupant.id !== player);
  const otherId = other?.id ?? challengedIn(match);
  // A tournament's names stay inside it, and a lock screen is outside.
  const isNamed = otherId !== null && !other?.level && !ORIGIN_POLICIES[match.origin.kind].hasOwnNames;
  const name = (isNamed && (await readProfiles(source.store, [otherId]))[0]?.name) || '';
  if (kind !== 'challenge' && kind !== 'rematch') return wordsOfPlay(match, notification, name, t, now);
  const isWelcome = isNamed && name !== '' && !(await hasBlocked(source.store, player, otherId));
  return isWelcome ? wordsOfOffer(match, notification, name, t) : null;
}

/** What a notification says now, or `null` if it is no longer true. Nothing of a game's state is ever in it. */
export async function say(
  source: MatchSource,
  notification: Notification,
  language: string,
  { now, date }: When,
): Promise<Said | null> {
  const t = translatorFor(language);
  const { kind, about } = notification;
  if (kind !== 'event') {
    const match = await peekMatch(source, about);
    const words = match && (await sayOfMatch(source, match, notification, t, now));
    if (!words) return null;
    const { outside } = match.game;
    const body = outside ? `${nameFor(outside.names, language)} · ${words.body}` : words.body;
    return { ...words, body, path: `m/${about}` };
  }
  const header = await readRecord(source.store, TOURNAMENT, about);
  if (!header || header.status === 'over') return null;
  const isDue = header.status === 'running' || (header.startDate ?? Infinity) <= date;
  const title = isDue ? t('It is time for your club’s event') : t('Your club has a new event');
  return { kind, title, body: t('Open it to take part.'), path: `t/${about}` };
}
