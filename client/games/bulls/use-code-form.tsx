import { Delete } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { codeFault } from '../../../shared/games/bulls/code.ts';
import type { Options } from '../../../shared/games/bulls/options.ts';
import type { Decision, Refusal } from '../../../shared/protocol/errors.ts';
import { t } from '../../kit/i18n/text.ts';
import { ERRORS } from '../../kit/i18n/errors.ts';
import { useSettled } from '../../kit/ui/use-settled.ts';
import { CodeField } from './code-field.tsx';
import { faultText } from './fault-text.ts';
import { keepFocus, Keypad } from './keypad.tsx';
import type { Notes } from './notes.ts';
import { PlacePicker, type Noting } from './place-picker.tsx';
import { hasPegs } from './pegs.ts';
import { Sentence } from './symbol.tsx';

export interface CodeFormProps {
  options: Options;
  label: string;
  sendLabel: string;
  /** Shown while nothing is wrong. */
  hint: string;
  /** Shown in place of the hint, about a code that may still be sent. */
  warning?: string | null;
  draft: string;
  onDraft: (digits: string) => void;
  /** `null` while the player may type ahead but not send. */
  send: ((code: string) => Promise<Decision<unknown>>) | null;
  guessed?: readonly string[];
  masked?: boolean;
  notes?: Notes;
  /** When given, the keypad takes notes instead of typing. */
  noting?: Noting;
  /** A further key, beside the send button. It changes the draft by `edit`. */
  aside: (edit: (digits: string) => void) => ComponentChildren;
  /** A line for the top of the keys. */
  heading?: ComponentChildren;
}

/** What the desk gives to the form for a secret and to the form for a guess alike. */
export type Typing = Pick<CodeFormProps, 'options' | 'draft' | 'onDraft' | 'send' | 'heading'>;

export interface CodeForm {
  /** The tiles that are typed into, which may stand anywhere on the page. */
  entry: JSX.Element;
  keys: JSX.Element;
}

export function useCodeForm(props: CodeFormProps): CodeForm {
  const { options, draft, send, noting, notes = '' } = props;
  const [formId, hintId] = [useId(), useId()];
  const [sending, setSending] = useState(false);
  const [attempt, setAttempt] = useState<{ draft: string; refusal: Refusal | null } | null>(null);

  // On a good network the answer comes before anyone could read this.
  const isDelayed = useSettled(sending) && sending;

  const fault = codeFault(draft, options, props.guessed);
  const tried = attempt?.draft === draft ? attempt : null;
  const shownFault = tried || draft.length === options.length ? fault : null;
  const { symbols } = options;
  const problem = shownFault
    ? faultText(shownFault, symbols)
    : tried?.refusal && t(ERRORS[tried.refusal.code]);
  const nextPlace = draft.length < options.length ? draft.length : null;

  function edit(digits: string): void {
    // What has been sent is what will be played, however long the network takes.
    if (sending) return;
    setAttempt(null);
    props.onDraft(digits.slice(0, options.length));
  }

  async function submit(): Promise<void> {
    if (!send || sending || noting) return;
    if (fault) return setAttempt({ draft, refusal: null });
    setAttempt(null);
    setSending(true);
    const answer = await send(draft);
    setSending(false);
    setAttempt(answer.ok ? null : { draft, refusal: answer.error });
  }

  const entry = (
    <CodeField
      {...{ notes, symbols }}
      form={formId}
      label={props.label}
      describedBy={hintId}
      length={options.length}
      value={draft}
      masked={props.masked ?? false}
      invalid={shownFault !== null}
      isRefused={Boolean(tried && fault)}
      isIdle={noting !== undefined}
      readOnly={sending}
      onChange={edit}
    />
  );
  const keys = (
    <form
      id={formId}
      class="card bulls-form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div hidden={noting !== undefined}>{props.heading}</div>
      {noting && <PlacePicker {...noting} length={options.length} symbols={symbols} notes={notes} />}
      <p id={hintId} class="bulls-hint small">
        <span role="alert">{problem}</span>
        <span role="status">
          {isDelayed
            ? t('It is on its way, and cannot be changed.')
            : !problem && props.warning && <Sentence text={props.warning} />}
        </span>
        {!isDelayed && !problem && !props.warning && props.hint}
      </p>
      <Keypad
        symbols={symbols}
        notes={notes}
        place={noting ? noting.place : nextPlace}
        noting={noting !== undefined}
        onPress={noting?.onNote ?? ((digit) => edit(draft + digit))}
      />
      <div class="bulls-keys bulls-actions">
        {props.aside(edit)}
        <button
          class="button key primary"
          aria-disabled={!send || sending || noting !== undefined}
          onMouseDown={keepFocus}
        >
          {isDelayed ? t('Sending…') : props.sendLabel}
        </button>
        <button
          type="button"
          class="button key"
          aria-label={t(hasPegs(symbols) ? 'Delete a peg' : 'Delete a digit')}
          aria-disabled={noting !== undefined}
          onMouseDown={keepFocus}
          onClick={() => noting ?? edit(draft.slice(0, -1))}
        >
          <Delete />
        </button>
      </div>
    </form>
  );
  return { entry, keys };
}
