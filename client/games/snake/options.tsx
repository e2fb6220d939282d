import type { JSX } from 'preact';
import { TOP_SPEED, TOP_STARTING_STAGE } from '../../../shared/games/snake/stages.ts';
import type { SnakeOptions } from '../../../shared/games/snake/state.ts';
import { t } from '../../kit/i18n/text.ts';
import { RangeField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';

export function OptionsForm({ options, onChange }: OptionsProps<SnakeOptions>): JSX.Element {
  return (
    <>
      <RangeField
        label={t('Starting stage')}
        min={1}
        max={TOP_STARTING_STAGE}
        value={options.stage}
        onChange={(stage) => onChange({ ...options, stage })}
      />
      <RangeField
        label={t('Starting speed')}
        min={1}
        max={TOP_SPEED}
        value={options.speed}
        onChange={(speed) => onChange({ ...options, speed })}
      />
      <SwitchField
        label={t('Join top and bottom')}
        value={options.wrap}
        onChange={(wrap) => onChange({ ...options, wrap })}
      />
    </>
  );
}

export function Summary({ options: { stage, speed, wrap } }: { options: SnakeOptions }): JSX.Element {
  return (
    <>
      {t('Stage {stage} · speed {speed}{wrap, select, true { · top and bottom join} other {}}', {
        stage,
        speed,
        wrap: String(wrap),
      })}
    </>
  );
}
