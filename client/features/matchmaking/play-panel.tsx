import { Play, Send, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Lobby } from '../../../shared/protocol/lobby.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { presetChoices } from '../matches/labels.ts';
import { useRequest } from '../../kit/shell/use-request.ts';
import { useShell } from '../../kit/shell/context.ts';
import { Segments } from '../../kit/ui/fields.tsx';
import { ErrorNote } from '../../kit/ui/loaded.tsx';
import { waitingIn } from './queue-panel.tsx';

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
  const choices = presetChoices(game);
  // Decided once, so that the two buttons never trade places under a finger.
  const isBusy = useRef<boolean | undefined>(undefined);
  if (lobby) isBusy.current ??= waiting > 0 || lobby.online >= BUSY_ONLINE;

  const bot = (
    <button
      key="bot"
      type="button"
      class={isBusy.current ? 'button noted' : 'button primary noted'}
      onClick={() => send('match:create', { ...request, opponent: 'bot', level: 'easy' }, openMatch)}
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
      class={isBusy.current ? 'button primary noted' : 'button noted'}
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
      <h2>{t(game.tagline ?? game.name)}</h2>
      {choices.length > 1 && (
        <div>
          <Segments label={t('Preset')} value={preset} choices={choices} onChange={choosePreset} />
          <p class="muted small preset-hint" aria-live="polite">
            {choices.find(({ value }) => value === preset)?.hint}
          </p>
        </div>
      )}
      <div class="main-actions">
        {isBusy.current ? [quick, bot] : [bot, quick]}
        <button type="button" class="button noted" onClick={() => go(`invite/${game.id}`)}>
          <span>
            <Send /> {t('Invite a friend')}
          </span>
        </button>
      </div>
      <ErrorNote error={error} />
    </section>
  );
}
