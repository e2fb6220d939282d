import { DIGITS } from './code.ts';
import type { Options } from './options.ts';
import { score, type Clue } from './score.ts';

/** Whether a code that starts this way could still give the clue, with `open` places to fill. */
function mayFit(start: string, open: number, clue: Clue): boolean {
  const { a, b } = score(start, clue.guess);
  const missingA = clue.a - a;
  const missingDigits = clue.a + clue.b - a - b;
  return missingA >= 0 && missingA <= open && missingDigits >= 0 && missingDigits <= open;
}

function visitCandidates(options: Options, clues: readonly Clue[], visit: (code: string) => void): void {
  function extend(start: string): void {
    const open = options.length - start.length - 1;
    for (const digit of DIGITS) {
      if (start === '' && digit === '0' && !options.leadingZero) continue;
      if (!options.repeats && start.includes(digit)) continue;
      const code = start + digit;
      if (!clues.every((clue) => mayFit(code, open, clue))) continue;
      if (open === 0) visit(code);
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
