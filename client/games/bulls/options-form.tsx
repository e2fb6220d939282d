import type { JSX } from 'preact';
import {
  LENGTH_RANGE,
  PLAIN,
  SYMBOLS_RANGE,
  TRIES_RANGE,
  type Options,
} from '../../../shared/games/bulls/options.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { RangeField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';
import { hasPegs } from './pegs.ts';
import { withOption } from './with-option.ts';

const LABELS: Record<keyof Options, Message> = {
  length: msg('Digits'),
  tries: msg('Tries'),
  repeats: msg('Digits may repeat'),
  leadingZero: msg('May start with 0'),
  symbols: msg('Symbols (colours, up to 8)'),
  slippery: msg('The secret dodges'),
};

const PEG_LABELS: typeof LABELS = {
  ...LABELS,
  length: msg('Pegs'),
  repeats: msg('Colours may repeat'),
  leadingZero: msg('May start with red'),
};

export function describeCodes({ length, repeats, leadingZero, symbols }: Options): string {
  if (hasPegs(symbols)) {
    return (
      t(
        repeats
          ? '{length} pegs of {symbols} colours that may repeat'
          : '{length} different colours out of {symbols}',
        { length, symbols },
      ) + (leadingZero ? '' : t(', not starting with red'))
    );
  }
  return (
    t(repeats ? '{length} digits that may repeat' : '{length} different digits', { length }) +
    (symbols < PLAIN.symbols ? t(', from 0 to {last}', { last: symbols - 1 }) : '') +
    (leadingZero ? '' : t(', not starting with 0'))
  );
}

export function Summary({ options }: { options: Options }): JSX.Element {
  const tries = t('{tries, plural, one {# try} other {# tries}}', { tries: options.tries });
  return (
    <>{[describeCodes(options), tries, ...(options.slippery ? [t('The secret dodges')] : [])].join(' · ')}</>
  );
}

export function OptionsForm({ options: given, onChange }: OptionsProps<Options>): JSX.Element {
  // The options of an older tournament, which may be copied, lack some.
  const options = { ...PLAIN, ...given };
  const labels = hasPegs(options.symbols) ? PEG_LABELS : LABELS;
  const field = <Name extends keyof Options>(
    name: Name,
  ): { label: string; value: Options[Name]; onChange: (value: Options[Name]) => void } => ({
    label: t<Message>(labels[name]),
    value: options[name],
    onChange: (value) => onChange(withOption(options, name, value)),
  });
  return (
    <>
      <RangeField {...field('length')} {...LENGTH_RANGE} />
      <RangeField {...field('symbols')} {...SYMBOLS_RANGE} />
      <RangeField {...field('tries')} {...TRIES_RANGE} />
      <SwitchField {...field('repeats')} />
      <SwitchField {...field('leadingZero')} />
      <SwitchField {...field('slippery')} />
    </>
  );
}
