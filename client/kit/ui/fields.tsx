import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Choice<T> {
  value: T;
  label: string;
  /** One line of explanation, which `ChoiceCards` shows. */
  hint?: string;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly Choice<T>[];
  onChange: (value: T) => void;
}

export function SelectField<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => {
          const choice = choices[event.currentTarget.selectedIndex];
          if (choice) onChange(choice.value);
        }}
      >
        {choices.map((choice, index) => (
          <option key={index} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface RangeProps extends Omit<ChoiceProps<number>, 'choices'> {
  min: number;
  max: number;
}

/** A whole number from a short range, which cannot be mistyped. */
export function RangeField({ min, max, ...field }: RangeProps): JSX.Element {
  const choices = Array.from({ length: max - min + 1 }, (_, step) => ({
    value: min + step,
    label: String(min + step),
  }));
  return <SelectField {...field} choices={choices} />;
}

export function SwitchField({ label, value, onChange }: Omit<ChoiceProps<boolean>, 'choices'>): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

/** A few choices side by side. The label is for screen readers. */
export function Segments<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map((choice, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}

/** Choices that each need a line of explanation. The label is for screen readers. */
export function ChoiceCards<T>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {choices.map((choice, index) => (
        <label key={index} class="choice">
          <input
            type="radio"
            name={name}
            aria-label={choice.label}
            aria-describedby={`${name}-${index}`}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>
            <b>{choice.label}</b>
            <small id={`${name}-${index}`} class="muted">
              {choice.hint}
            </small>
          </span>
        </label>
      ))}
    </div>
  );
}
