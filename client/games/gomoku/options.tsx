import type { JSX } from 'preact';
import {
  MAX_SIZE,
  MIN_SIZE,
  OPENINGS,
  RULES,
  type GomokuOptions,
} from '../../../shared/games/gomoku/options.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { RangeField, SelectField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';
import { MESSAGES, OPENING_NAMES, RULE_NAMES } from './messages.ts';

export function OptionsForm({ options, onChange }: OptionsProps<GomokuOptions>): JSX.Element {
  const t = useText();
  return (
    <>
      <RangeField
        label={t(MESSAGES.size)}
        min={MIN_SIZE}
        max={MAX_SIZE}
        value={options.size}
        onChange={(size) => onChange({ ...options, size })}
      />
      <SelectField
        label={t(MESSAGES.rule)}
        value={options.rule}
        choices={RULES.map((value) => ({ value, label: t(RULE_NAMES[value]) }))}
        onChange={(rule) => onChange({ ...options, rule })}
      />
      <SelectField
        label={t(MESSAGES.opening)}
        value={options.opening}
        choices={OPENINGS.map((value) => ({ value, label: t(OPENING_NAMES[value]) }))}
        onChange={(opening) => onChange({ ...options, opening })}
      />
      <SwitchField
        label={t(MESSAGES.allowUndo)}
        value={options.undo}
        onChange={(undo) => onChange({ ...options, undo })}
      />
    </>
  );
}

export function Summary({ options: { size, opening, undo, rule } }: { options: GomokuOptions }): JSX.Element {
  const t = useText();
  const parts = [
    `${size} × ${size}`,
    t(RULE_NAMES[rule]),
    t(MESSAGES.namedOpening, t(OPENING_NAMES[opening])),
    t(undo ? MESSAGES.withUndo : MESSAGES.withoutUndo),
  ];
  return <>{parts.join(' · ')}</>;
}
