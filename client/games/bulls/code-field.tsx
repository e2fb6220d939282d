import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/games/bulls/code.ts';
import { ignoreComposingEnter, isFreeKey } from '../../kit/ui/keys.ts';
import { MASK } from './clue.tsx';
import type { Notes } from './notes.ts';
import { PlaceNotes } from './place-picker.tsx';
import { CodeSymbol } from './symbol.tsx';

interface CodeFieldProps {
  /** The id of the form that Enter sends, unless the field is inside it. */
  form?: string;
  label: string;
  describedBy: string;
  length: number;
  symbols: number;
  value: string;
  masked: boolean;
  invalid: boolean;
  isRefused: boolean;
  /** While the keys take notes, it only shows the draft. */
  isIdle: boolean;
  readOnly: boolean;
  notes: Notes;
  onChange: (digits: string) => void;
}

/** Tiles, under a real text field that cannot be seen, so that typing, pasting and screen readers all work. */
export function CodeField(props: CodeFieldProps): JSX.Element {
  const { length, symbols, isIdle } = props;
  const field = useRef<HTMLInputElement>(null);
  // Rewriting the text while an input method is composing it would break the composition.
  const [composing, setComposing] = useState<string | null>(null);

  useLayoutEffect(() => {
    // Focusing during keydown sends that same key to the field.
    function catchTyping(event: KeyboardEvent): void {
      const wanted =
        /^([0-9０-９]|Backspace)$/.test(event.key) ||
        (event.key === 'Enter' && event.target === document.body);
      if (wanted && isFreeKey(event)) field.current?.focus();
    }
    if (!document.activeElement?.closest('input, select, dialog'))
      field.current?.focus({ preventScroll: true });
    addEventListener('keydown', catchTyping);
    return () => removeEventListener('keydown', catchTyping);
  }, [isIdle]);

  function takeDigits(input: HTMLInputElement): void {
    const digits = cleanCode(input.value).replace(/\D/g, '').slice(0, length);
    if (input.value !== digits) input.value = digits;
    setComposing(null);
    props.onChange(digits);
  }

  const shown = composing ?? props.value;
  return (
    <div class={props.isRefused ? 'bulls-entry refused' : 'bulls-entry'}>
      {!isIdle && (
        <input
          ref={field}
          form={props.form}
          class={props.masked ? 'bulls-field masked' : 'bulls-field'}
          type="text"
          // The keypad is on the page, and a phone's own keyboard would cover the clues.
          inputMode="none"
          autocomplete="off"
          spellcheck={false}
          aria-label={props.label}
          aria-describedby={props.describedBy}
          aria-invalid={props.invalid}
          readOnly={props.readOnly}
          value={shown}
          onInput={(event) =>
            event.isComposing ? setComposing(event.currentTarget.value) : takeDigits(event.currentTarget)
          }
          onCompositionEnd={(event) => takeDigits(event.currentTarget)}
          onKeyDown={ignoreComposingEnter}
          // The caret cannot be seen, so a click must not leave it anywhere but at the end.
          onClick={({ currentTarget: input }) => input.setSelectionRange(shown.length, shown.length)}
        />
      )}
      <div class="bulls-tiles" aria-hidden="true" translate={false}>
        {Array.from({ length }, (_, place) => {
          const digit = shown.charAt(place);
          return digit ? (
            <span key={`${place} ${digit}`} class="typed">
              <CodeSymbol digit={props.masked ? MASK : digit} symbols={symbols} />
            </span>
          ) : (
            <span key={place} class={place === shown.length ? 'next' : undefined}>
              <PlaceNotes notes={props.notes} place={place} symbols={symbols} />
            </span>
          );
        })}
      </div>
    </div>
  );
}
