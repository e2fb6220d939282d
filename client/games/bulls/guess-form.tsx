import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import { useDevice } from '../../kit/device/device.ts';
import { template, text } from '../../kit/i18n/catalogue.ts';
import { useText } from '../../kit/i18n/use-text.ts';
import { CodeForm, type CodeFormProps } from './code-form.tsx';
import { describeContradiction } from './contradiction.ts';
import { describeKey, keepFocus } from './keypad.tsx';
import { withNextNote, type Notes, type Place } from './notes.ts';

const MESSAGES = {
  yourGuess: text('Your guess', '你的猜测', '你的猜測'),
  guess: text('Guess', '猜', '猜'),
  notes: text('Notes', '标记', '標記'),
  noting: text(
    'Tap a digit: ruled out, certain, clear.',
    '点数字切换：排除、确定、清除。',
    '點數字切換：排除、確定、清除。',
  ),
  notingPlace: template(
    (place: number) => `Place ${place}: not here, here, clear.`,
    (place) => `第 ${place} 位：不是它、就是它、清除。`,
    (place) => `第 ${place} 位：不是它、就是它、清除。`,
  ),
  tries: template(
    (used: number, left: number) => `${left} ${left === 1 ? 'try' : 'tries'} left · ${used} used`,
    (used, left) => `还剩 ${left} 次 · 已猜 ${used} 次`,
    (used, left) => `還剩 ${left} 次 · 已猜 ${used} 次`,
  ),
  solved: text(
    'You cracked it! Your opponent has this round to match you.',
    '你猜中了！对手本轮还有一次机会。',
    '你猜中了！對手本輪還有一次機會。',
  ),
  spent: text(
    'That was your last try. Your opponent has one more.',
    '你的次数用完了，对手还有最后一次。',
    '你的次數用完了，對手還有最後一次。',
  ),
};

interface GuessFormProps extends Pick<CodeFormProps, 'options' | 'draft' | 'onDraft' | 'send'> {
  clues: readonly Clue[];
  notes: Notes;
  onNotes: (notes: Notes) => void;
  coached: boolean;
}

export function GuessForm({ clues, onNotes, coached, ...form }: GuessFormProps): JSX.Element {
  const t = useText();
  const { announce } = useDevice();
  const [noting, setNoting] = useState(false);
  const [place, setPlace] = useState<Place>(null);
  const left = form.options.tries - clues.length;

  function note(digit: string): void {
    const notes = withNextNote(form.notes, digit, place);
    onNotes(notes);
    announce(describeKey(t, notes, digit, place));
  }

  if (clues.some(solves)) return <p class="notice centred">{t(MESSAGES.solved)}</p>;
  if (left === 0) return <p class="notice centred">{t(MESSAGES.spent)}</p>;
  const notingHint = place === null ? t(MESSAGES.noting) : t(MESSAGES.notingPlace, place + 1);
  const warns = coached && !noting && form.draft.length === form.options.length;
  return (
    <CodeForm
      {...form}
      label={t(MESSAGES.yourGuess)}
      sendLabel={t(MESSAGES.guess)}
      hint={noting ? notingHint : t(MESSAGES.tries, clues.length, left)}
      guessed={clues.map(({ guess }) => guess)}
      warning={warns ? describeContradiction(t, form.draft, clues) : null}
      noting={noting ? { place, onPlace: setPlace, onNote: note } : undefined}
    >
      <button
        type="button"
        class="button bulls-aside"
        aria-pressed={noting}
        onMouseDown={keepFocus}
        onClick={() => setNoting(!noting)}
      >
        <Pencil />
        {t(MESSAGES.notes)}
      </button>
    </CodeForm>
  );
}
