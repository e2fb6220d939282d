import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { codeFault, type CodeFault } from '../../../shared/games/bulls/code.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import { text, type Translations } from '../../i18n/catalogue.ts';
import { ERRORS } from '../../i18n/errors.ts';
import { useText } from '../../i18n/use-text.ts';
import { CodeField } from './code-field.tsx';
import { keepFocus, Keypad } from './keypad.tsx';
import type { Notes } from './notes.ts';

const DELETE = text('Delete a digit', '删除一位', '刪除一位');

const FAULTS: Record<CodeFault, Translations> = {
  not_digits: text('Use digits only.', '只能输入数字。', '只能輸入數字。'),
  length: text('Some digits are missing.', '位数还不够。', '位數還不夠。'),
  repeats: text('A digit may not repeat.', '数字不能重复。', '數字不能重複。'),
  leading_zero: text('The first digit may not be 0.', '首位不能是 0。', '首位不能是 0。'),
  already_guessed: text('You have already tried that.', '这组数字已经猜过了。', '這組數字已經猜過了。'),
};

export interface CodeFormProps {
  options: Options;
  label: string;
  sendLabel: string;
  /** Shown while nothing is wrong. */
  hint: string;
  draft: string;
  onDraft: (digits: string) => void;
  /** `null` while the player may type ahead but not send. */
  send: ((code: string) => Promise<Decision<unknown>>) | null;
  guessed?: readonly string[];
  masked?: boolean;
  notes?: Notes;
  /** When given, the keypad takes notes instead of typing. */
  onNote?: (digit: string) => void;
  /** Further controls, beside the send button. */
  children: ComponentChildren;
}

export function CodeForm(props: CodeFormProps): JSX.Element {
  const { options, draft, send, onNote } = props;
  const t = useText();
  const hintId = useId();
  const field = useRef<HTMLInputElement>(null);
  const [sending, setSending] = useState(false);
  const [attempt, setAttempt] = useState<{ draft: string; refusal: Refusal | null } | null>(null);

  const fault = codeFault(draft, options, props.guessed);
  const tried = attempt?.draft === draft ? attempt : null;
  const shownFault = tried || draft.length === options.length ? fault : null;
  const problem = shownFault ? FAULTS[shownFault] : tried?.refusal && ERRORS[tried.refusal.code];

  function edit(digits: string): void {
    setAttempt(null);
    props.onDraft(digits.slice(0, options.length));
  }

  async function submit(): Promise<void> {
    if (!send || sending) return;
    if (fault) return setAttempt({ draft, refusal: null });
    setSending(true);
    const answer = await send(draft);
    setSending(false);
    setAttempt(answer.ok ? null : { draft, refusal: answer.error });
  }

  return (
    <form
      class="card bulls-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <p id={hintId} class="bulls-hint small">
        <span role="alert">{problem && t(problem)}</span>
        {!problem && props.hint}
      </p>
      <div class="bulls-keys">
        <CodeField
          field={field}
          label={props.label}
          describedBy={hintId}
          length={options.length}
          value={draft}
          masked={props.masked ?? false}
          invalid={shownFault !== null}
          onChange={edit}
        />
        <button
          type="button"
          class="button"
          aria-label={t(DELETE)}
          onMouseDown={keepFocus}
          onClick={() => edit(draft.slice(0, -1))}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 5h12v14H9l-7-7zM12 9l6 6m0-6-6 6" />
          </svg>
        </button>
      </div>
      <Keypad
        notes={props.notes ?? ''}
        noting={onNote !== undefined}
        onPress={onNote ?? ((digit) => edit(draft + digit))}
      />
      <div class="bulls-keys">
        {props.children}
        <button class="button primary bulls-send" aria-disabled={!send || sending} onMouseDown={keepFocus}>
          {props.sendLabel}
        </button>
      </div>
    </form>
  );
}
