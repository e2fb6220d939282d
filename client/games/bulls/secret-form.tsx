import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../kit/i18n/text.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { useCodeForm, type Typing } from './use-code-form.tsx';
import { drawSecret } from './draw-secret.ts';
import { Legend } from './example.tsx';
import { keepFocus } from './keypad.tsx';
import { describeCodes } from './options-form.tsx';

export interface Masking {
  masked: boolean;
  onMask: (masked: boolean) => void;
}

export function MaskSwitch({ masked, onMask }: Masking): JSX.Element {
  return <SwitchField label={t('Hide my secret')} value={masked} onChange={onMask} />;
}

type SecretFormProps = Typing & Masking;

export function SecretForm({ onMask, ...form }: SecretFormProps): JSX.Element {
  const { entry, keys } = useCodeForm({
    ...form,
    label: t('Your secret'),
    sendLabel: t('Set secret'),
    hint: describeCodes(form.options),
    aside: (edit) => (
      <button
        type="button"
        class="button key bulls-aside"
        onMouseDown={keepFocus}
        onClick={() => edit(drawSecret(form.options))}
      >
        <Dices />
        {t('Random')}
      </button>
    ),
  });
  return (
    <div class="bulls-narrow bulls-secret stack">
      <h2 class="centred">{t('Set a secret for your opponent to crack')}</h2>
      {entry}
      {keys}
      <MaskSwitch masked={form.masked} onMask={onMask} />
      <Legend symbols={form.options.symbols} />
    </div>
  );
}
