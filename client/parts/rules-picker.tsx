import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clock } from '../../shared/games/game.ts';
import type { GameListing } from '../games/screens.ts';
import { text } from '../i18n/catalogue.ts';
import { useText } from '../i18n/use-text.ts';
import { WORDS } from '../i18n/words.ts';
import { useScreens } from '../shell/use-module.ts';
import { Segments } from '../ui/fields.tsx';
import { useApi } from '../ui/use-api.ts';
import { presetChoices } from './labels.ts';
import { usePreset } from './use-preset.ts';

const CUSTOMISE = text('Custom options', '自定义选项', '自訂選項');

export interface ChosenRules {
  preset: string;
  /** `undefined` until the presets have loaded. */
  options: object | undefined;
  presetClock: Clock | null;
  isCustom: boolean;
  choosePreset: (preset: string) => void;
  chooseOptions: (options: unknown) => void;
}

export function useChosenRules(game: GameListing, purpose: 'duel' | 'solo'): ChosenRules {
  const [preset, setPreset] = usePreset(game, purpose);
  const [changed, chooseOptions] = useState<unknown>(null);
  const games = useApi('games', {});
  const info = games?.ok ? games.value.games.find(({ id }) => id === game.id)?.presets[preset] : undefined;
  const options = changed ?? info?.options;
  return {
    preset,
    options: typeof options === 'object' && options ? options : undefined,
    presetClock: info?.clock ?? null,
    isCustom: JSON.stringify(options) !== JSON.stringify(info?.options),
    chooseOptions,
    choosePreset(next) {
      setPreset(next);
      chooseOptions(null);
    },
  };
}

export function RulesPicker({ game, rules }: { game: GameListing; rules: ChosenRules }): JSX.Element {
  const t = useText();
  const screens = useScreens(game);
  const choices = presetChoices(t, game);
  const { options } = rules;
  const fields = screens && options && (
    <div class="fields">
      <screens.OptionsForm options={options} onChange={rules.chooseOptions} />
    </div>
  );
  // With one preset, the options are all there is to choose.
  if (choices.length === 1) return <div>{fields}</div>;
  return (
    <div>
      <Segments
        label={t(WORDS.preset)}
        value={rules.preset}
        choices={choices}
        onChange={rules.choosePreset}
      />
      <p class="muted summary">{screens && options && <screens.Summary options={options} />}</p>
      <details>
        <summary>{t(CUSTOMISE)}</summary>
        {fields}
      </details>
    </div>
  );
}
