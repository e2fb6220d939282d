import './social.css';
import { signal } from '@preact/signals';
import { MessageCircle, MessageCircleOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../../shared/protocol/matches.ts';
import { REACTIONS, type Reaction, type SentReaction } from '../../../shared/protocol/social.ts';
import type { Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { seatNames } from '../../kit/shell/names.tsx';
import { useClient } from '../../kit/shell/context.ts';
import { useRequest } from '../../kit/shell/use-request.ts';

const PHRASES: Record<Reaction, Message> = {
  hello: msg('Hello'),
  good_luck: msg('Good luck', { context: 'a wish' }),
  nice: msg('Nice!'),
  oops: msg('Oops'),
  thinking: msg('Thinking…', { context: 'said by a player' }),
  good_game: msg('Good game'),
  thanks: msg('Thanks'),
};

const MUTED_KEY = 'reactions-muted';
const SHOWN_MS = 4000;
/** The server's limit, and a little for the network. */
const PAUSE_MS = 2200;

/** `undefined` until it is changed on this page. */
const mutedNow = signal<boolean | undefined>(undefined);

function useMuted(): [isMuted: boolean, setMuted: (isMuted: boolean) => void] {
  const { local } = useDevice();
  return [
    mutedNow.value ?? local.get(MUTED_KEY) === 'true',
    (isMuted) => local.set(MUTED_KEY, String((mutedNow.value = isMuted))),
  ];
}

/** The seat's latest reaction, for a moment, over its card. */
export function ReactionBubble({ match, seat }: { match: MatchView; seat: Seat }): JSX.Element | null {
  const { announce } = useDevice();
  const client = useClient();
  const [isMuted] = useMuted();
  const [latest, setLatest] = useState<SentReaction>();

  useEffect(
    () => client.on('reaction', (sent) => sent.id === match.id && sent.seat === seat && setLatest(sent)),
    [client, match.id],
  );
  useEffect(() => {
    if (!latest) return;
    if (!isMuted) announce(`${seatNames(match.seats)[seat]}: ${t(PHRASES[latest.reaction])}`);
    const timer = setTimeout(() => setLatest(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return latest && !isMuted ? <span class="bubble pop">{t(PHRASES[latest.reaction])}</span> : null;
}

/** What a seat can say, and for every viewer the switch that mutes it all. */
export function Reactions({ match }: { match: MatchView }): JSX.Element | null {
  const { ask } = useRequest();
  const [isMuted, setMuted] = useMuted();
  const [sent, setSent] = useState<Reaction>();
  useEffect(() => {
    const timer = sent && setTimeout(() => setSent(undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sent]);

  const opponent = match.seats[1]?.player;
  if (!opponent || opponent.level) return null;

  function send(reaction: Reaction): void {
    if (sent || isMuted) return;
    setSent(reaction);
    // A greeting that arrives after an outage would answer nothing.
    void ask('match:react', { id: match.id, reaction }, undefined, { retry: false });
  }

  return (
    <div class="reactions" role="group" aria-label={t('Reactions')}>
      {match.you !== null &&
        REACTIONS.map((reaction) => (
          <button
            key={reaction}
            type="button"
            class={sent === reaction ? 'button pill small chosen' : 'button pill small'}
            aria-disabled={isMuted || sent !== undefined}
            onClick={() => send(reaction)}
          >
            {t(PHRASES[reaction])}
          </button>
        ))}
      <button
        type="button"
        class="button quiet pill small"
        aria-pressed={isMuted}
        onClick={() => setMuted(!isMuted)}
      >
        {isMuted ? <MessageCircleOff /> : <MessageCircle />}
        {t('Mute reactions')}
      </button>
    </div>
  );
}
