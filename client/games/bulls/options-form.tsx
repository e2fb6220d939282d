import type { JSX } from 'preact';
import { LENGTH_RANGE, TRIES_RANGE, type Options } from '../../../shared/games/bulls/options.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { RangeField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';

const LABELS: Record<keyof Options, Message> = {
  length: msg('Digits'),
  tries: msg('Tries'),
  repeats: msg('Digits may repeat'),
  leadingZero: msg('May start with 0'),
};

export function describeCodes({ length, repeats, leadingZero }: Options): string {
  return (
    t(repeats ? '{length} digits that may repeat' : '{length} different digits', { length }) +
    (leadingZero ? '' : t(', not starting with 0'))
  );
}

export function Summary({ options }: { options: Options }): JSX.Element {
  return (
    <>{`${describeCodes(options)} · ${t('{tries, plural, one {# try} other {# tries}}', { tries: options.tries })}`}</>
  );
}

export function OptionsForm({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const field = <Name extends keyof Options>(
    name: Name,
  ): { label: string; value: Options[Name]; onChange: (value: Options[Name]) => void } => ({
    label: t<Message>(LABELS[name]),
    value: options[name],
    onChange: (value) => onChange({ ...options, [name]: value }),
  });
  return (
    <>
      <RangeField {...field('length')} {...LENGTH_RANGE} />
      <RangeField {...field('tries')} {...TRIES_RANGE} />
      <SwitchField {...field('repeats')} />
      <SwitchField {...field('leadingZero')} />
    </>
  );
}
