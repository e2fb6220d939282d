import { useEffect, useRef } from 'preact/hooks';
import { cluesOf, type View } from '../../../shared/games/bulls/rules.ts';
import type { Clue } from '../../../shared/games/bulls/score.ts';
import { SEATS, type Pair, type Seat } from '../../../shared/seat.ts';
import { useDevice } from '../../kit/device/device.ts';
import type { Tone } from '../../kit/device/speaker.ts';
import { t } from '../../kit/i18n/text.ts';

const NOTE_MS = 90;
/** A player sees the opponent's guess only once both have guessed. */
const ROUND_CLOSES: Tone[] = [{ hz: 147, ms: 160, wave: 'triangle' }];

/** A high note for each A and a lower one for each B; a thud for neither. */
function tonesOf({ a, b }: Clue): Tone[] {
  const pitches = a + b === 0 ? [196] : Array.from({ length: a + b }, (_, index) => (index < a ? 784 : 523));
  return pitches.map((hz, index) => ({ hz, ms: NOTE_MS, delayMs: index * NOTE_MS, volume: 0.12 }));
}

/** Tells of each guess once, when it first shows. Those already there when the page opened are not news. */
export function useAnnouncedClues(view: View, names: Pair<string>, you: Seat | null): void {
  const { announce, play } = useDevice();
  const told = useRef(view.guesses.map((clues) => clues.length));

  useEffect(() => {
    for (const seat of SEATS) {
      for (const clue of cluesOf(view, seat).slice(told.current[seat])) {
        // Spaced, or a screen reader would say 0123 as a hundred and twenty-three.
        announce(
          t('{name} guessed {digits}: {a} A, {b} B.', {
            name: names[seat],
            digits: Array.from(clue.guess).join(' '),
            a: clue.a,
            b: clue.b,
          }),
        );
        if (seat === you) play(tonesOf(clue));
        else if (you !== null) play(ROUND_CLOSES);
      }
    }
    told.current = view.guesses.map((clues, seat) => Math.max(clues.length, told.current[seat] ?? 0));
  }, [view]);
}
