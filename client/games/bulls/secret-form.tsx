import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { randomCode } from '../../../shared/games/bulls/code.ts';
import { seededRandom } from '../../../shared/random.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { SwitchField } from '../../kit/ui/fields.tsx';
import { CodeForm, type CodeFormProps } from './code-form.tsx';
import { Legend } from './example.tsx';
import { keepFocus } from './keypad.tsx';
import { describeCodes } from './options-form.tsx';

const MESSAGES = {
  heading: text(
    'Set a secret for your opponent to crack',
    '出一个谜底，让对手来猜',
    '出一個謎底，讓對手來猜',
  ),
  secret: text('Your secret', '你的谜底', '你的謎底'),
  set: text('Set secret', '确定谜底', '確定謎底'),
  random: text('Random', '随机', '隨機'),
  mask: text('Hide my secret', '隐藏我的谜底', '隱藏我的謎底'),
};

export interface Masking {
  masked: boolean;
  onMask: (masked: boolean) => void;
}

export function MaskSwitch({ masked, onMask }: Masking): JSX.Element {
  const t = useText();
  return <SwitchField label={t(MESSAGES.mask)} value={masked} onChange={onMask} />;
}

type SecretFormProps = Pick<CodeFormProps, 'options' | 'draft' | 'onDraft' | 'send'> & Masking;

export function SecretForm({ onMask, ...form }: SecretFormProps): JSX.Element {
  const t = useText();

  function draw(): void {
    const seed = crypto.getRandomValues(new Uint32Array(4)).join();
    form.onDraft(randomCode(form.options, seededRandom(seed)));
  }

  return (
    <div class="bulls-narrow stack">
      <h2 class="centred">{t(MESSAGES.heading)}</h2>
      <CodeForm
        {...form}
        label={t(MESSAGES.secret)}
        sendLabel={t(MESSAGES.set)}
        hint={describeCodes(form.options, t)}
      >
        <button type="button" class="button bulls-aside" onMouseDown={keepFocus} onClick={draw}>
          <Dices />
          {t(MESSAGES.random)}
        </button>
      </CodeForm>
      <MaskSwitch masked={form.masked} onMask={onMask} />
      <Legend />
    </div>
  );
}
