import type { Options } from '../../../shared/games/bulls/options.ts';
import type { View } from '../../../shared/games/bulls/rules.ts';
import { solves, type Clue } from '../../../shared/games/bulls/score.ts';
import type { Pair } from '../../../shared/seat.ts';

/** Marks are sorted, A first, so they give away neither digits nor places. */
function marks({ guess, a, b }: Clue): string {
  return '🟢'.repeat(a) + '🟨'.repeat(b) + '⚪'.repeat(guess.length - a - b);
}

/** How each player fared, guess by guess, with no digit of any guess or secret. */
export function spoilerFreeResult({ tries }: Options, view: View, names: Pair<string>): string {
  return view.guesses
    .map((clues, seat) => {
      const tally = `${clues.some(solves) ? clues.length : 'X'}/${tries}`;
      return [`${names[seat] ?? ''} ${tally}`, ...clues.map(marks)].join('\n');
    })
    .join('\n\n');
}
