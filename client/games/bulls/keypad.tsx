import type { JSX } from 'preact';
import { digitsBelow } from '../../../shared/games/bulls/code.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { noteOn, tileNote, type Notes, type Place } from './notes.ts';
import { hasPegs } from './pegs.ts';
import { CodeSymbol, symbolName } from './symbol.tsx';

const ANYWHERE = {
  out: msg('{digit}, ruled out'),
  certain: msg('{digit}, certain'),
};

const IN_PLACE = {
  out: msg('{digit}, not in place {place}'),
  certain: msg('{digit}, in place {place}'),
};

/** A digit with what is noted of it, for a screen reader. */
export function describeKey(notes: Notes, digit: string, place: Place, symbols: number): string {
  const name = symbolName(digit, symbols);
  const here = noteOn(notes, digit, place);
  if (place !== null && here !== 'open') return t(IN_PLACE[here], { digit: name, place: place + 1 });
  const anywhere = noteOn(notes, digit);
  return anywhere === 'open' ? name : t(ANYWHERE[anywhere], { digit: name });
}

/** A click leaves the focus in the field, so that Enter still sends the code. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** More keys than this in a row would be too narrow for a finger on a phone. */
const MOST_KEYS_IN_A_ROW = 6;

interface KeypadProps {
  symbols: number;
  notes?: Notes;
  /** The place that a key is for, whose notes the keys show. */
  place?: Place;
  noting?: boolean;
  onPress: (digit: string) => void;
}

export function Keypad({ symbols, notes = '', place = null, noting, onPress }: KeypadProps): JSX.Element {
  return (
    <div
      class={`bulls-keypad${hasPegs(symbols) ? ' pegs' : ''}${noting ? ' noting' : ''}`}
      style={{ '--keys': String(symbols > MOST_KEYS_IN_A_ROW ? Math.ceil(symbols / 2) : symbols) }}
      role="group"
      aria-label={t('Keypad')}
      translate={false}
    >
      {digitsBelow(symbols).map((digit) => (
        <button
          key={digit}
          type="button"
          class="button key"
          data-note={place === null ? noteOn(notes, digit) : tileNote(notes, digit, place)}
          aria-label={describeKey(notes, digit, place, symbols)}
          onMouseDown={keepFocus}
          onClick={() => onPress(digit)}
        >
          <CodeSymbol digit={digit} symbols={symbols} />
        </button>
      ))}
    </div>
  );
}
