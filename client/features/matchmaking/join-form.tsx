import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cleanCode, CODE_LENGTH } from '../../../shared/protocol/codes.ts';
import { linkedPage } from '../../../shared/protocol/links.ts';
import { text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { useShell } from '../../kit/shell/context.ts';
import { ignoreComposingEnter } from '../../kit/ui/keys.ts';

const MESSAGES = {
  label: text('Invitation or tournament code', '邀请码或比赛加入码', '邀請碼或比賽加入碼'),
  open: text('Open', '打开', '開啟'),
  wrong: text(
    'A code has 8 letters and digits.',
    '邀请码由 8 个字母或数字组成。',
    '邀請碼由 8 個字母或數字組成。',
  ),
};

export function JoinForm(): JSX.Element {
  const t = useText();
  const { go } = useShell();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);

  function open(event: Event): void {
    event.preventDefault();
    // People paste the whole link, or the message around it.
    const code = cleanCode(typed).replace(/^\p{P}+|\p{P}+$/gu, '');
    const page = code.length === CODE_LENGTH && /^[a-z\d]+$/.test(code) ? `join/${code}` : linkedPage(typed);
    if (page) go(page);
    else setWrong(true);
  }

  return (
    <form class="card stack" onSubmit={open}>
      <div class="field-and-button">
        <div class="field">
          <label for="invite">{t(MESSAGES.label)}</label>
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
        <button class="button">{t(MESSAGES.open)}</button>
      </div>
      {isWrong && (
        <p class="error" role="alert">
          {t(MESSAGES.wrong)}
        </p>
      )}
    </form>
  );
}
