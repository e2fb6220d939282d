import { DIGITS } from './code.ts';
import type { Options } from './options.ts';
import { pack, scorePacked, type Clue, type PackedCode, type Score } from './score.ts';

/** Whether a code that starts this way could still give the clue. */
function mayFit(start: PackedCode, clue: Score & { guess: PackedCode }): boolean {
  const open = clue.guess.length - start.length;
  const { a, b } = scorePacked(start, clue.guess);
  const missingA = clue.a - a;
  const missingDigits = clue.a + clue.b - a - b;
  return missingA >= 0 && missingA <= open && missingDigits >= 0 && missingDigits <= open;
}

function visitCandidates(options: Options, clues: readonly Clue[], visit: (code: string) => void): void {
  const packedClues = clues.map(({ guess, a, b }) => ({ guess: pack(guess), a, b }));
  function extend(start: string): void {
    for (const digit of DIGITS) {
      if (start === '' && digit === '0' && !options.leadingZero) continue;
      if (!options.repeats && start.includes(digit)) continue;
      const code = start + digit;
      const packed = pack(code);
      if (!packedClues.every((clue) => mayFit(packed, clue))) continue;
      if (code.length === options.length) visit(code);
      else extend(code);
    }
  }
  extend('');
}

/** Every secret that the options and the clues allow, in rising order. */
export function candidates(options: Options, clues: readonly Clue[]): string[] {
  const codes: string[] = [];
  visitCandidates(options, clues, (code) => codes.push(code));
  return codes;
}

export function countCandidates(options: Options, clues: readonly Clue[]): number {
  if (clues.length === 0) {
    let count = options.leadingZero ? 10 : 9;
    for (let place = 1; place < options.length; place++) count *= options.repeats ? 10 : 10 - place;
    return count;
  }
  let count = 0;
  visitCandidates(options, clues, () => count++);
  return count;
}
