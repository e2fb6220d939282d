import { Play, Send, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { WORDS } from '../../kit/i18n/words.ts';
import { presetChoices } from '../matches/labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { QUEUE_WORDS, waitingIn } from './queue-panel.tsx';

const MESSAGES = {
  quick: text('Quick match', '快速匹配', '快速配對'),
  now: text('Play now', '马上开玩', '馬上開玩'),
  bot: text('against a bot', '对手是电脑', '對手是電腦'),
};

/** With fewer people online, a search is unlikely to find anyone soon. */
const BUSY_ONLINE = 8;

interface PlayProps {
  game: GameListing;
  preset: string;
  choosePreset: (preset: string) => void;
  lobby: Lobby | undefined;
}

export function PlayPanel({ game, preset, choosePreset, lobby }: PlayProps): JSX.Element {
  const t = useText();
  const { inbox, go, openMatch } = useShell();
  const { send, run, error } = useRequest();
  const request = { game: game.id, preset };
  const waiting = waitingIn(lobby, request);
  const choices = presetChoices(t, game);
  // Decided once, so that the two buttons never trade places under a finger.
  const isBusy = useRef<boolean | undefined>(undefined);
  if (lobby) isBusy.current ??= waiting > 0 || lobby.online >= BUSY_ONLINE;

  const bot = (
    <button
      key="bot"
      type="button"
      class={isBusy.current ? 'button' : 'button primary'}
      onClick={() => send('match:create', { ...request, opponent: 'bot', level: 'easy' }, openMatch)}
    >
      <span>
        <Play /> {t(MESSAGES.now)}
      </span>{' '}
      <small>{t(MESSAGES.bot)}</small>
    </button>
  );
  const quick = (
    <button
      key="quick"
      type="button"
      class={isBusy.current ? 'button primary' : 'button'}
      onClick={() => run(() => inbox.joinQueue(request))}
    >
      <span>
        <Zap /> {t(MESSAGES.quick)}
      </span>{' '}
      {waiting > 0 && <small>{t(QUEUE_WORDS.waiting, waiting)}</small>}
    </button>
  );
  return (
    <section class="stack play-panel" hidden={inbox.queued.value !== null}>
      <h2>{t(game.tagline)}</h2>
      {choices.length > 1 && (
        <div>
          <Segments label={t(WORDS.preset)} value={preset} choices={choices} onChange={choosePreset} />
          <p class="muted small preset-hint" aria-live="polite">
            {choices.find(({ value }) => value === preset)?.hint}
          </p>
        </div>
      )}
      <div class="main-actions">
        {isBusy.current ? [quick, bot] : [bot, quick]}
        <button type="button" class="button" onClick={() => go(`invite/${game.id}`)}>
          <span>
            <Send /> {t(WORDS.invite)}
          </span>
        </button>
      </div>
      <ErrorNote error={error} />
    </section>
  );
}
