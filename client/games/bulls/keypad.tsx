import type { JSX } from 'preact';
import { DIGITS } from '../../../shared/games/bulls/code.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { noteOn, tileNote, type Notes, type Place } from './notes.ts';

const ANYWHERE = {
  out: msg('{digit}, ruled out'),
  certain: msg('{digit}, certain'),
};

const IN_PLACE = {
  out: msg('{digit}, not in place {place}'),
  certain: msg('{digit}, in place {place}'),
};

/** A digit with what is noted of it, for a screen reader. */
export function describeKey(notes: Notes, digit: string, place: Place): string {
  const here = noteOn(notes, digit, place);
  if (place !== null && here !== 'open') return t(IN_PLACE[here], { digit, place: place + 1 });
  const anywhere = noteOn(notes, digit);
  return anywhere === 'open' ? digit : t(ANYWHERE[anywhere], { digit });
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
  return (
    <div
      class={noting ? 'bulls-keypad noting' : 'bulls-keypad'}
      role="group"
      aria-label={t('Keypad')}
      translate={false}
    >
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class="button key"
          data-note={place === null ? noteOn(notes, digit) : tileNote(notes, digit, place)}
          aria-label={describeKey(notes, digit, place)}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          {digit}
        </button>
      ))}
    </div>
  );
}
