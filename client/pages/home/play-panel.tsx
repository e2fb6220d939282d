import { Play, Send, Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameListing } from '../../games/screens.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { WORDS } from '../../i18n/words.ts';
import { presetChoices } from '../../parts/labels.ts';
import { useAttempt, useStarting } from '../../parts/use-request.ts';
import { useShell } from '../../shell/context.ts';
import { Segments } from '../../ui/fields.tsx';
import { ErrorNote } from '../../ui/loaded.tsx';
import { QUEUE_WORDS, useWaitingCount } from './queue-panel.tsx';

const MESSAGES = {
  quick: text('Quick match', '快速匹配', '快速配對'),
  now: text('Play now', '马上开玩', '馬上開玩'),
  bot: text('against a bot', '对手是电脑', '對手是電腦'),
};

interface PlayProps {
  game: GameListing;
  preset: string;
  choosePreset: (preset: string) => void;
}

export function PlayPanel({ game, preset, choosePreset }: PlayProps): JSX.Element {
  const t = useText();
  const { inbox, go } = useShell();
  const { run, error } = useAttempt();
  const { create } = useStarting();
  const queueRequest = { game: game.id, preset };
  const waiting = useWaitingCount(queueRequest);
  const choices = presetChoices(t, game);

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
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => create({ ...queueRequest, opponent: 'bot', level: 'easy' }))}
        >
          <Play />
          {t(MESSAGES.now)}
          <small>{t(MESSAGES.bot)}</small>
        </button>
        <button type="button" class="button" onClick={() => run(() => inbox.joinQueue(queueRequest))}>
          <Zap />
          {t(MESSAGES.quick)}
          {waiting > 0 && <small>{t(QUEUE_WORDS.waiting, waiting)}</small>}
        </button>
        <button type="button" class="button" onClick={() => go(`invite/${game.id}`)}>
          <Send />
          {t(WORDS.invite)}
        </button>
      </div>
      <ErrorNote error={error} />
    </section>
  );
}
