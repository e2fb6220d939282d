import type { JSX } from 'preact';
import {
  MAX_SIZE,
  MIN_SIZE,
  OPENINGS,
  RULES,
  type GomokuOptions,
} from '../../../shared/games/gomoku/options.ts';
import { t } from '../../kit/i18n/text.ts';
import { RangeField, SelectField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';
import { OPENING_NAMES, RULE_NAMES } from './messages.ts';

export function OptionsForm({ options, onChange }: OptionsProps<GomokuOptions>): JSX.Element {
  return (
    <>
      <RangeField
        label={t('Board size')}
        min={MIN_SIZE}
        max={MAX_SIZE}
        value={options.size}
        onChange={(size) => onChange({ ...options, size })}
      />
      <SelectField
        label={t('Rule')}
        value={options.rule}
        choices={RULES.map((value) => ({ value, label: t(RULE_NAMES[value]) }))}
        onChange={(rule) => onChange({ ...options, rule })}
      />
      <SelectField
        label={t('Opening')}
        value={options.opening}
        choices={OPENINGS.map((value) => ({ value, label: t(OPENING_NAMES[value]) }))}
        onChange={(opening) => onChange({ ...options, opening })}
      />
      <SwitchField
        label={t('Allow undo')}
        value={options.undo}
        onChange={(undo) => onChange({ ...options, undo })}
      />
    </>
  );
}

export function Summary({ options: { size, opening, undo, rule } }: { options: GomokuOptions }): JSX.Element {
  const parts = [
    `${size} × ${size}`,
    t(RULE_NAMES[rule]),
    t('{name} opening', { name: t(OPENING_NAMES[opening]) }),
    t(undo ? 'Undo allowed' : 'No undo'),
  ];
  return <>{parts.join(' · ')}</>;
}
