import type { JSX } from 'preact';
import { TOP_SPEED, TOP_STARTING_STAGE } from '../../../shared/games/snake/stages.ts';
import type { SnakeOptions } from '../../../shared/games/snake/state.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { RangeField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';
import { MESSAGES } from './messages.ts';

export function OptionsForm({ options, onChange }: OptionsProps<SnakeOptions>): JSX.Element {
  const t = useText();
  return (
    <>
      <RangeField
        label={t(MESSAGES.startingStage)}
        min={1}
        max={TOP_STARTING_STAGE}
        value={options.stage}
        onChange={(stage) => onChange({ ...options, stage })}
      />
      <RangeField
        label={t(MESSAGES.startingSpeed)}
        min={1}
        max={TOP_SPEED}
        value={options.speed}
        onChange={(speed) => onChange({ ...options, speed })}
      />
      <SwitchField
        label={t(MESSAGES.wrap)}
        value={options.wrap}
        onChange={(wrap) => onChange({ ...options, wrap })}
      />
    </>
  );
}

export function Summary({ options: { stage, speed, wrap } }: { options: SnakeOptions }): JSX.Element {
  const t = useText();
  return <>{t(MESSAGES.summary, stage, speed, wrap)}</>;
}
