import type { JSX } from 'preact';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import type { GameListing } from '../../games/screens.ts';
import { text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { LEVELS, WORDS } from '../../i18n/words.ts';
import { presetChoices } from '../../parts/labels.ts';
import { usePreset } from '../../parts/use-preset.ts';
import { useAttempt, useStarting } from '../../parts/use-request.ts';
import { useShell } from '../../shell/context.ts';
import { SelectField } from '../../ui/fields.tsx';
import { ErrorNote } from '../../ui/loaded.tsx';
import { QUEUE_WORDS, useWaitingCount } from './queue-panel.tsx';

const MESSAGES = {
  quick: text('Quick match', '快速匹配', '快速配對'),
  bot: text('Play a bot', '人机对战', '人機對戰'),
};

export function PlayPanel({ game }: { game: GameListing }): JSX.Element {
  const t = useText();
  const { session, go } = useShell();
  const [preset, choosePreset] = usePreset(game, 'duel');
  const { run, error } = useAttempt();
  const { create } = useStarting();
  const queueRequest = { game: game.id, preset };
  const waiting = useWaitingCount(queueRequest);
  const choices = presetChoices(t, game);

  return (
    <section class="card stack play-panel" hidden={session.queued.value !== null}>
      <div>
        <div class="row spread">
          <h2>{t(game.name)}</h2>
          <a class="button quiet" href={`help/${game.id}`}>
            {t(WORDS.help)}
          </a>
        </div>
        <p class="muted">{t(game.tagline)}</p>
      </div>
      {choices.length > 1 && (
        <SelectField label={t(WORDS.preset)} value={preset} choices={choices} onChange={choosePreset} />
      )}
      <div class="main-actions">
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => session.joinQueue(queueRequest))}
        >
          {t(MESSAGES.quick)}
          {waiting > 0 && <small>{t(QUEUE_WORDS.waiting, waiting)}</small>}
        </button>
        <button type="button" class="button" onClick={() => go(`invite/${game.id}`)}>
          {t(WORDS.invite)}
        </button>
      </div>
      <div class="field" role="group" aria-labelledby="bot-levels">
        <span id="bot-levels" class="muted small">
          {t(MESSAGES.bot)}
        </span>
        <div class="even">
          {BOT_LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              class="button"
              onClick={() => run(() => create({ ...queueRequest, opponent: 'bot', level }))}
            >
              {t(LEVELS[level])}
            </button>
          ))}
        </div>
      </div>
      <div class="row fill">
        {game.recordSorts.length > 0 && (
          <a class="button outline" href={`solo/${game.id}`}>
            {t(WORDS.solo)}
          </a>
        )}
        {game.local && (
          <a class="button outline" href={`local/${game.id}`}>
            {t(WORDS.local)}
          </a>
        )}
        {game.recordSorts.length > 0 && (
          <a class="button outline" href={`records/${game.id}`}>
            {t(WORDS.records)}
          </a>
        )}
      </div>
      <ErrorNote error={error} />
    </section>
  );
}
