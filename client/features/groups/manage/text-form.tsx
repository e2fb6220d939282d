import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ignoreComposingEnter } from '../../../kit/ui/keys.ts';

interface Props {
  label: string;
  first: string;
  action: string;
  onSend: (text: string) => void;
}

/** One field, with its button beside it. */
export function TextForm({ label, first, action, onSend }: Props): JSX.Element {
  const id = useId();
  const [text, setText] = useState(first);
  return (
    <form
      class="field-and-button"
      onSubmit={(event) => {
        event.preventDefault();
        onSend(text);
      }}
    >
      <div class="field">
        <label for={id}>{label}</label>
        <input
          id={id}
          class="input"
          dir="auto"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={ignoreComposingEnter}
        />
      </div>
      <button class="button">{action}</button>
    </form>
  );
}
