import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cleanCode, digitsBelow } from '../../../shared/games/bulls/code.ts';
import { t } from '../../kit/i18n/text.ts';
import { isFreeKey } from '../../kit/ui/keys.ts';
import { noteOn, type Note, type Notes, type Place } from './notes.ts';
import { CodeSymbol } from './symbol.tsx';

export interface Noting {
  place: Place;
  onPlace: (place: Place) => void;
  onNote: (digit: string) => void;
}

/** What is noted for a place, in its tile: the digits that are certain, or else those ruled out. */
export function PlaceNotes({
  notes,
  place,
  symbols,
}: {
  notes: Notes;
  place: number;
  symbols: number;
}): JSX.Element {
  const noted = (note: Note): JSX.Element[] =>
    digitsBelow(symbols)
      .filter((digit) => noteOn(notes, digit, place) === note)
      .map((digit) => <CodeSymbol key={digit} digit={digit} symbols={symbols} />);
  return noted('certain').length > 0 ? <ins>{noted('certain')}</ins> : <del>{noted('out')}</del>;
}

/** Stands where the tiles do while notes are taken, and chooses which place they are about. */
export function PlacePicker(props: Noting & { length: number; symbols: number; notes: Notes }): JSX.Element {
  const { length, symbols, notes, place, onPlace, onNote } = props;
  useLayoutEffect(() => {
    function noteTyped(event: KeyboardEvent): void {
      const digit = cleanCode(event.key);
      if (digitsBelow(symbols).includes(digit) && isFreeKey(event)) onNote(digit);
    }
    addEventListener('keydown', noteTyped);
    return () => removeEventListener('keydown', noteTyped);
  }, [onNote]);

  return (
    <div class="bulls-keys bulls-places" role="group" aria-label={t('The place to note')}>
      <div class="bulls-tiles">
        {Array.from({ length }, (_, each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === place}
            onClick={() => onPlace(each === place ? null : each)}
          >
            <span class="visually-hidden">{t('Place {place}', { place: each + 1 })}</span>
            <span aria-hidden="true" data-place={each + 1}>
              <PlaceNotes notes={notes} place={each} symbols={symbols} />
            </span>
          </button>
        ))}
      </div>
      <button
        type="button"
        aria-label={t('Any place')}
        aria-pressed={place === null}
        onClick={() => onPlace(null)}
      >
        {t('Any')}
      </button>
    </div>
  );
}
