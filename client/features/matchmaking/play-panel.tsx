import { Play, Send, SlidersHorizontal, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { presetLabel } from '../../kit/game/preset-label.ts';
import { LEVELS } from '../../kit/i18n/levels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Lazy } from '../../kit/ui/lazy.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { useBotChoices } from './use-bot-choices.ts';
import { waitingIn } from './waiting-in.ts';

/** With fewer people online, a search is unlikely to find anyone soon. */
const BUSY_ONLINE = 8;

interface PlayProps {
  game: GameListing;
  preset: string;
  choosePreset: (preset: string) => void;
  lobby: Lobby | undefined;
}

export function PlayPanel({ game, preset, choosePreset, lobby }: PlayProps): JSX.Element {
  const { inbox, go, openMatch } = useShell();
  const { send, run, error } = useRequest();
  const request = { game: game.id, preset };
  const waiting = waitingIn(lobby, request);
  const [botChoices, chooseBot] = useBotChoices();
  const [isChoosing, setChoosing] = useState(false);
  const { level } = botChoices;
  const opener = game.hasOpener ? botChoices.opener : undefined;
  const coach = botChoices.coach && game.hasCoach;
  const terms = [
    Object.keys(game.presets).length > 1 && presetLabel(game, preset),
    !game.hasNoBot && t('{level} bot', { level: t(LEVELS[level]) }),
    coach && t('with the coach'),
  ].filter(Boolean);
  // Decided once, so that the two buttons never trade places under a finger.
  const isBusy = useRef<boolean | undefined>(undefined);
  if (lobby) isBusy.current ??= waiting > 0 || lobby.online >= BUSY_ONLINE;

  const bot = !game.hasNoBot && (
    <button
      key="bot"
      type="button"
      class={isBusy.current ? 'button noted' : 'button primary noted'}
      onClick={() => send('match:create', { ...request, opponent: 'bot', level, opener, coach }, openMatch)}
    >
      <span>
        <Play /> {t('Play now')}
      </span>{' '}
      <small>{t('against a bot')}</small>
    </button>
  );
  const quick = (
    <button
      key="quick"
      type="button"
      class={isBusy.current || !bot ? 'button primary noted' : 'button noted'}
      onClick={() => run(() => inbox.joinQueue(request))}
    >
      <span>
        <Zap /> {t('Quick match')}
      </span>{' '}
      {waiting > 0 && <small>{t('{count} waiting', { count: waiting })}</small>}
    </button>
  );
  return (
    <section class="stack play-panel" hidden={inbox.queued.value !== null}>
      <div class="main-actions">
        {isBusy.current ? [quick, bot] : [bot, quick]}
        <button type="button" class="button noted" onClick={() => go(`invite/${game.id}`)}>
          <span>
            <Send /> {t('Invite a friend')}
          </span>
        </button>
      </div>
      <button
        type="button"
        class="button quiet"
        hidden={terms.length === 0}
        aria-haspopup="dialog"
        onClick={() => setChoosing(true)}
      >
        <SlidersHorizontal /> <span class="visually-hidden">{t('Options')} </span>
        {terms.join(' · ')}
      </button>
      {isChoosing && (
        <Lazy
          load={async () => (await import('./play-options.tsx')).PlayOptions}
          props={{
            game,
            preset,
            choosePreset,
            bot: botChoices,
            chooseBot,
            onClose: () => setChoosing(false),
          }}
        />
      )}
      <ErrorNote error={error} />
    </section>
  );
}
