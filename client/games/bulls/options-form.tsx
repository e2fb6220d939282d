import type { JSX } from 'preact';
import { LENGTH_RANGE, TRIES_RANGE, type Options } from '../../../shared/games/bulls/options.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../kit/i18n/use-text.ts';
import { RangeField, SwitchField } from '../../kit/ui/fields.tsx';
import type { OptionsProps } from '../../kit/game/screens.ts';

const MESSAGES = {
  length: text('Digits', '位数', '位數'),
  tries: text('Tries', '次数', '次數'),
  repeats: text('Digits may repeat', '数字可重复', '數字可重複'),
  leadingZero: text('May start with 0', '首位可为 0', '首位可為 0'),
  distinct: template(
    (length: number) => `${length} different digits`,
    (length) => `${length} 位不重复的数字`,
    (length) => `${length} 位不重複的數字`,
  ),
  repeating: template(
    (length: number) => `${length} digits that may repeat`,
    (length) => `${length} 位数字，可重复`,
    (length) => `${length} 位數字，可重複`,
  ),
  noLeadingZero: text(', not starting with 0', '，首位不为 0', '，首位不為 0'),
  triesAllowed: template(
    (tries: number) => `${tries} ${tries === 1 ? 'try' : 'tries'}`,
    (tries) => `${tries} 次机会`,
    (tries) => `${tries} 次機會`,
  ),
};

export function describeCodes({ length, repeats, leadingZero }: Options, t: Translator): string {
  return (
    t(repeats ? MESSAGES.repeating : MESSAGES.distinct, length) +
    (leadingZero ? '' : t(MESSAGES.noLeadingZero))
  );
}

export function Summary({ options }: { options: Options }): JSX.Element {
  const t = useText();
  return <>{`${describeCodes(options, t)} · ${t(MESSAGES.triesAllowed, options.tries)}`}</>;
}

export function OptionsForm({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const t = useText();
  const field = <Name extends keyof Options>(
    name: Name,
  ): { label: string; value: Options[Name]; onChange: (value: Options[Name]) => void } => ({
    label: t(MESSAGES[name]),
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
