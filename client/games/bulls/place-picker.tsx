import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { cleanCode, DIGITS } from '../../../shared/games/bulls/code.ts';
import { t } from '../../kit/i18n/text.ts';
import { isFreeKey } from '../../kit/ui/keys.ts';
import { noteOn, type Note, type Notes, type Place } from './notes.ts';

export interface Noting {
  place: Place;
  onPlace: (place: Place) => void;
  onNote: (digit: string) => void;
}

/** What is noted for a place, in its tile: the digits that are certain, or else those ruled out. */
export function PlaceNotes({ notes, place }: { notes: Notes; place: number }): JSX.Element {
  const noted = (note: Note): string =>
    DIGITS.filter((digit) => noteOn(notes, digit, place) === note).join('');
  return noted('certain') ? <ins>{noted('certain')}</ins> : <del>{noted('out')}</del>;
}

/** Stands where the tiles do while notes are taken, and chooses which place they are about. */
export function PlacePicker(props: Noting & { length: number; notes: Notes }): JSX.Element {
  const { length, notes, place, onPlace, onNote } = props;
  useLayoutEffect(() => {
    function noteTyped(event: KeyboardEvent): void {
      const digit = cleanCode(event.key);
      if (DIGITS.includes(digit) && isFreeKey(event)) onNote(digit);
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
              <PlaceNotes notes={notes} place={each} />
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
