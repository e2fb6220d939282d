import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Clock } from '../../../shared/games/meta.ts';
import type { GameListing } from '../../kit/game/screens.ts';
import { t } from '../../kit/i18n/text.ts';
import { useScreens } from '../../kit/game/use-screens.ts';
import { ChoiceCards } from '../../kit/ui/fields.tsx';
import { useApi } from '../../kit/ui/use-api.ts';
import { presetChoices } from './labels.ts';
import { usePreset } from '../../kit/game/use-preset.ts';

export interface ChosenRules {
  preset: string;
  /** `undefined` until the presets have loaded. */
  options: object | undefined;
  presetClock: Clock | null;
  isCustom: boolean;
  choosePreset: (preset: string) => void;
  chooseOptions: (options: unknown) => void;
}

function sameOptions(left: unknown, right: unknown): boolean {
  const sorted = (options: unknown): string => JSON.stringify(Object.entries(options ?? {}).sort());
  return sorted(left) === sorted(right);
}

export function useChosenRules(game: GameListing, purpose: 'duel' | 'solo'): ChosenRules {
  const [chosen, setPreset] = usePreset(game, purpose);
  const [changed, chooseOptions] = useState<unknown>(null);
  const games = useApi('games', {});
  const presets = (games?.ok ? games.value.games.find(({ id }) => id === game.id)?.presets : undefined) ?? {};
  const options = changed ?? presets[chosen]?.options;
  // The server counts a match only for the preset that is sent, so options that equal a preset's are sent as it.
  const matching = [chosen, ...Object.keys(presets)].find((each) =>
    sameOptions(options, presets[each]?.options),
  );
  const preset = matching ?? chosen;
  return {
    preset,
    options: typeof options === 'object' && options ? options : undefined,
    presetClock: presets[preset]?.clock ?? null,
    isCustom: matching === undefined,
    chooseOptions,
    choosePreset(next) {
      setPreset(next);
      chooseOptions(null);
    },
  };
}

export function RulesPicker({ game, rules }: { game: GameListing; rules: ChosenRules }): JSX.Element {
  const screens = useScreens(game);
  const choices = presetChoices(game);
  const { options } = rules;
  const fields = screens?.extras?.OptionsForm && options && (
    <div class="fields">
      <screens.extras.OptionsForm options={options} onChange={rules.chooseOptions} />
    </div>
  );
  // With one preset, the options are all there is to choose.
  if (choices.length === 1) return <div>{fields}</div>;
  return (
    <div>
      <ChoiceCards
        label={t('Preset')}
        value={rules.isCustom ? '' : rules.preset}
        choices={choices}
        onChange={rules.choosePreset}
      />
      <p class="muted small summary">
        {screens?.extras?.Summary && options && <screens.extras.Summary options={options} />}
      </p>
      {(!screens || screens.extras?.OptionsForm) && (
        <details>
          <summary>{t('Custom options')}</summary>
          {fields}
        </details>
      )}
    </div>
  );
}
