import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cleanCode } from '../../../shared/games/bulls/code.ts';
import { ignoreComposingEnter, isFreeKey } from '../../ui/keys.ts';

interface CodeFieldProps {
  field: RefObject<HTMLInputElement | null>;
  label: string;
  describedBy: string;
  length: number;
  value: string;
  masked: boolean;
  invalid: boolean;
  onChange: (digits: string) => void;
}

export function CodeField(props: CodeFieldProps): JSX.Element {
  const { field, length } = props;
  // Rewriting the text while an input method is composing it would break the composition.
  const [composing, setComposing] = useState<string | null>(null);

  useEffect(() => {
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
  }, []);

  function takeDigits(input: HTMLInputElement): void {
    const digits = cleanCode(input.value).replace(/\D/g, '').slice(0, length);
    if (input.value !== digits) input.value = digits;
    setComposing(null);
    props.onChange(digits);
  }

  return (
    <input
      ref={field}
      class={props.masked ? 'input bulls-field masked' : 'input bulls-field'}
      type="text"
      // The keypad is on the page, and a phone's own keyboard would cover the clues.
      inputMode="none"
      autocomplete="off"
      spellcheck={false}
      placeholder={'_'.repeat(length)}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      aria-invalid={props.invalid}
      value={composing ?? props.value}
      onInput={(event) =>
        event.isComposing ? setComposing(event.currentTarget.value) : takeDigits(event.currentTarget)
      }
      onCompositionEnd={(event) => takeDigits(event.currentTarget)}
      onKeyDown={ignoreComposingEnter}
    />
  );
}
