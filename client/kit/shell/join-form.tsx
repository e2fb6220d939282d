import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanCode, CODE_LENGTH } from '../../../shared/protocol/codes.ts';
import { linkedPage } from '../../../shared/protocol/links.ts';
import { pass } from '../device/pass.ts';
import { t } from '../i18n/text.ts';
import { useShell } from './context.ts';
import { ignoreComposingEnter } from '../ui/keys.ts';

export interface JoinFormProps {
  /** Whether a code lets this tab into the page that it is on, which then stays. */
  isOpenedBy?: (code: string) => Promise<boolean>;
}

export function JoinForm({ isOpenedBy }: JoinFormProps): JSX.Element {
  const { go } = useShell();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);

  async function open(event: Event): Promise<void> {
    event.preventDefault();
    // People paste the whole link, or the message around it.
    const code = cleanCode(typed).replace(/^\p{P}+|\p{P}+$/gu, '');
    const page = code.length === CODE_LENGTH && /^[a-z\d]+$/.test(code) ? `join/${code}` : linkedPage(typed);
    if (page === `join/${code}` && (await isOpenedBy?.(code))) pass.code.value = code;
    else if (page) go(page);
    else setWrong(true);
  }

  return (
    <form class="card stack" onSubmit={(event) => void open(event)}>
      <div class="field-and-button">
        <div class="field">
          <label for="invite">{t('Class, invitation or tournament code')}</label>
          <input
            id="invite"
            class="input"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-invalid={isWrong}
            value={typed}
            onKeyDown={ignoreComposingEnter}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
              setWrong(false);
            }}
          />
        </div>
        <button class="button">{t('Open')}</button>
      </div>
      {isWrong && (
        <p class="error" role="alert">
          {t('A code has 8 letters and digits.')}
        </p>
      )}
    </form>
  );
}
