import type { Translator } from '../../../../shared/i18n/translator.ts';
import type { AnnouncedEvent, StandingsRow } from '../../../../shared/protocol/tournaments.ts';

/** In code points. With these, and a site's address of 500, a post stays under Discord's 2,000 characters. */
const LONGEST = { title: 120, name: 40 };
const MOST_ON_PODIUM = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

/** What any of the three chats reads as a mention, a link, an emoji or formatting. */
const MARKUP = /[@#<>&*_~`|[\]\\/:$]/g;
const TO_FULL_WIDTH = 0xfee0;
/** They find a link in `example.com` too, and an address may have any of these for its dots. */
const INNER_DOT = /[.。．｡․﹒](?=\S)/gu;

/** The three chats escape in three ways, and `text` goes to two of them. So markup becomes look-alikes that mean nothing. */
function defused(name: string, most: number): string {
  const points = Array.from(name);
  return (points.length > most ? `${points.slice(0, most - 1).join('')}…` : name)
    .replace(MARKUP, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH))
    .replace(INNER_DOT, '·');
}

export interface Occasion {
  event: AnnouncedEvent;
  name: string;
  /** In the reader's words. */
  start: string | null;
  url: string;
  /** Its page is "Nothing here" to whoever is not in the club. */
  isOfClub: boolean;
  /** Those with a rank of 1 to 3, if it has a winner. */
  podium: readonly Pick<StandingsRow, 'rank' | 'name'>[];
}

function headline({ event, name: typed, start }: Occasion, t: Translator): string {
  const name = defused(typed, LONGEST.title);
  if (event === 'tournament.started') return t('“{name}” has begun.', { name });
  if (event === 'tournament.finished') return t('“{name}” is over.', { name });
  return start === null
    ? t('New tournament: “{name}”', { name })
    : t('New tournament: “{name}”, starting {start}', { name, start });
}

export function chatText(occasion: Occasion, t: Translator): string {
  const { event, url, podium, isOfClub } = occasion;
  const note =
    isOfClub && event === 'tournament.created'
      ? [t('Only the club’s members can open this. To join, ask its leader for the club’s link.')]
      : [];
  const places = podium
    .slice(0, MOST_ON_PODIUM)
    .map(({ rank, name }) => `${MEDALS[(rank ?? 1) - 1] ?? ''} ${defused(name, LONGEST.name) || '?'}`);
  return [
    headline(occasion, t),
    url,
    ...note,
    ...places,
    ...(podium.length > MOST_ON_PODIUM ? ['…'] : []),
  ].join('\n');
}
