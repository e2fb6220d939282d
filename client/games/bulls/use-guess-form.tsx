import { Pencil } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { codeFault } from '../../../shared/games/bulls/code.ts';
import type { Clue } from '../../../shared/games/bulls/score.ts';
import { useDevice } from '../../kit/device/device.ts';
import { t } from '../../kit/i18n/text.ts';
import { useCodeForm, type CodeForm, type Typing } from './use-code-form.tsx';
import { describeContradiction } from './contradiction.ts';
import { describeKey, keepFocus } from './keypad.tsx';
import { withNextNote, type Notes, type Place } from './notes.ts';
import { hasPegs } from './pegs.ts';

interface GuessFormProps extends Typing {
  clues: readonly Clue[];
  notes: Notes;
  onNotes: (notes: Notes) => void;
  coached: boolean;
}

export function useGuessForm({ clues, onNotes, coached, ...form }: GuessFormProps): CodeForm {
  const { announce } = useDevice();
  const [noting, setNoting] = useState(false);
  const [place, setPlace] = useState<Place>(null);
  const { symbols } = form.options;
  const left = form.options.tries - clues.length;

  function note(digit: string): void {
    const notes = withNextNote(form.notes, digit, place);
    onNotes(notes);
    announce(describeKey(notes, digit, place, symbols));
  }

  const notingHint =
    place === null
      ? t(
          hasPegs(symbols)
            ? 'Tap a colour: ruled out, certain, clear.'
            : 'Tap a digit: ruled out, certain, clear.',
        )
      : t('Place {place}: not here, here, clear.', { place: place + 1 });
  const warns = coached && !noting && codeFault(form.draft, form.options) === null;
  return useCodeForm({
    ...form,
    label: t('Your guess'),
    sendLabel: t('Guess'),
    hint: noting
      ? notingHint
      : t('{left, plural, one {# try} other {# tries}} left · {used} used', { used: clues.length, left }),
    guessed: clues.map(({ guess }) => guess),
    warning: warns ? describeContradiction(form.draft, clues, symbols) : null,
    noting: noting ? { place, onPlace: setPlace, onNote: note } : undefined,
    aside: () => (
      <button
        type="button"
        class="button key bulls-aside"
        aria-pressed={noting}
        onMouseDown={keepFocus}
        onClick={() => setNoting(!noting)}
      >
        <Pencil />
        {t('Notes')}
      </button>
    ),
  });
}
