import type { JSX } from 'preact';
import { DIGITS } from '../../../shared/games/bulls/code.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText, type Translator } from '../../kit/i18n/use-text.ts';
import { noteOn, tileNote, type Notes, type Place } from './notes.ts';

const KEYPAD = text('Keypad', '数字键盘', '數字鍵盤');

const ANYWHERE = {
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

const IN_PLACE = {
  out: template(
    (digit: string, place: number) => `${digit}, not in place ${place}`,
    (digit, place) => `${digit}，不在第 ${place} 位`,
    (digit, place) => `${digit}，不在第 ${place} 位`,
  ),
  certain: template(
    (digit: string, place: number) => `${digit}, in place ${place}`,
    (digit, place) => `${digit}，在第 ${place} 位`,
    (digit, place) => `${digit}，在第 ${place} 位`,
  ),
};

/** A digit with what is noted of it, for a screen reader. */
export function describeKey(t: Translator, notes: Notes, digit: string, place: Place): string {
  const here = noteOn(notes, digit, place);
  if (place !== null && here !== 'open') return t(IN_PLACE[here], digit, place + 1);
  const anywhere = noteOn(notes, digit);
  return anywhere === 'open' ? digit : t(ANYWHERE[anywhere], digit);
}

/** A click leaves the focus in the field, so that Enter still sends the code. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface KeypadProps {
  notes?: Notes;
  /** The place that a key is for, whose notes the keys show. */
  place?: Place;
  noting?: boolean;
  onPress: (digit: string) => void;
}

export function Keypad({ notes = '', place = null, noting, onPress }: KeypadProps): JSX.Element {
  const t = useText();
  return (
    <div
      class={noting ? 'bulls-keypad noting' : 'bulls-keypad'}
      role="group"
      aria-label={t(KEYPAD)}
      translate={false}
    >
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class="button"
          data-note={place === null ? noteOn(notes, digit) : tileNote(notes, digit, place)}
          aria-label={describeKey(t, notes, digit, place)}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
