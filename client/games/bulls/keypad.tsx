import type { JSX } from 'preact';
import { DIGITS } from '../../../shared/games/bulls/code.ts';
import { template, text } from '../../i18n/catalogue.ts';
import { useText } from '../../i18n/use-text.ts';
import { noteOn, type Notes } from './notes.ts';

const KEYPAD = text('Keypad', '数字键盘', '數字鍵盤');

export const NOTE_NAMES = {
  open: template(
    (digit: string) => digit,
    (digit) => digit,
    (digit) => digit,
  ),
  out: template(
    (digit: string) => `${digit}, ruled out`,
    (digit) => `${digit}，已排除`,
    (digit) => `${digit}，已排除`,
  ),
  certain: template(
    (digit: string) => `${digit}, certain`,
    (digit) => `${digit}，已确定`,
    (digit) => `${digit}，已確定`,
  ),
};

/** A click leaves the focus in the field, so that Enter still sends the code. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface KeypadProps {
  notes: Notes;
  noting: boolean;
  onPress: (digit: string) => void;
}

export function Keypad({ notes, noting, onPress }: KeypadProps): JSX.Element {
  const t = useText();
  return (
    <div class={noting ? 'bulls-keypad noting' : 'bulls-keypad'} role="group" aria-label={t(KEYPAD)}>
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class="button"
          aria-label={t(NOTE_NAMES[noteOn(notes, digit)], digit)}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          <span data-note={noteOn(notes, digit)}>{digit}</span>
        </button>
      ))}
    </div>
  );
}
