import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { BOT_LEVELS } from '../../../shared/games/game.ts';
import { CoachSwitch } from '../../kit/game/coach-switch.tsx';
import type { GameListing } from '../../kit/game/screens.ts';
import { LEVELS } from '../../kit/i18n/levels.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { Dialog } from '../../kit/ui/dialog.tsx';
import { ChoiceCards, Segments } from '../../kit/ui/fields.tsx';
import { presetChoices } from '../matches/labels.ts';
import type { BotChoices } from './use-bot-choices.ts';

const OPENERS = [
  { value: undefined, label: msg('Random', { context: 'who moves first' }) },
  { value: 0, label: msg('I open') },
  { value: 1, label: msg('Bot opens') },
] as const;

interface PlayOptionsProps {
  game: GameListing;
  preset: string;
  choosePreset: (preset: string) => void;
  bot: BotChoices;
  chooseBot: (change: Partial<BotChoices>) => void;
  onClose: () => void;
}

/** The rules and the bot that the home page's buttons will use. */
export function PlayOptions({
  game,
  preset,
  choosePreset,
  bot,
  chooseBot,
  onClose,
}: PlayOptionsProps): JSX.Element {
  const heading = useId();
  const presets = presetChoices(game);
  return (
    <Dialog labelledBy={heading} onClose={onClose}>
      <div class="stack long-form">
        <h2 id={heading}>{t(game.name)}</h2>
        {!game.hasNoBot && (
          <>
            <h3>{t('Against a bot')}</h3>
            <Segments
              label={t('Level', { context: 'of a bot' })}
              value={bot.level}
              choices={BOT_LEVELS.map((value) => ({ value, label: t(LEVELS[value]) }))}
              onChange={(level) => chooseBot({ level })}
            />
            {game.hasOpener && (
              <Segments
                label={t('Who opens')}
                value={bot.opener}
                choices={OPENERS.map(({ value, label }) => ({ value, label: t(label) }))}
                onChange={(opener) => chooseBot({ opener })}
              />
            )}
            <CoachSwitch game={game} value={bot.coach} onChange={(coach) => chooseBot({ coach })} />
          </>
        )}
        {presets.length > 1 && <h3>{t('Preset')}</h3>}
        {presets.length > 1 && (
          <ChoiceCards label={t('Preset')} value={preset} choices={presets} onChange={choosePreset} />
        )}
        <div class="stack form-foot">
          <button type="button" class="button primary" onClick={onClose}>
            {t('Done')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
