import type { Deduction } from '../../../shared/games/bulls/deductions.ts';
import { msg, t } from '../../kit/i18n/text.ts';
import { inSentence } from './pegs.ts';

/** "1, 2 and 3" */
function listOf(items: readonly string[]): string {
  return items.reduce((list, next, index) =>
    t(index < items.length - 1 ? '{list}, {next}' : '{list} and {next}', { list, next }),
  );
}

const OF_DIGITS = {
  absent: msg('{clueCount, plural, one {Clue {clues} rules} other {Clues {clues} rule}} out {digits}.'),
  present: msg(
    '{clueCount, plural, one {Clue {clues} shows} other {Clues {clues} show}} that {digits} {digitCount, plural, one {is} other {are}} in the secret.',
  ),
};

const OF_A_PLACE = {
  at: msg(
    '{clueCount, plural, one {Clue {clues} shows} other {Clues {clues} show}} that {digits} {digitCount, plural, one {is} other {are}} in place {place}.',
  ),
  not_at: msg(
    '{clueCount, plural, one {Clue {clues} shows} other {Clues {clues} show}} that {digits} {digitCount, plural, one {is} other {are}} not in place {place}.',
  ),
};

export function describeDeduction(deduction: Deduction, symbols: number): string {
  const values = {
    clues: listOf(deduction.clues.map((index) => String(index + 1))),
    clueCount: deduction.clues.length,
    digits: listOf(deduction.digits.map((digit) => inSentence(String(digit), symbols))),
    digitCount: deduction.digits.length,
  };
  return 'place' in deduction
    ? t(OF_A_PLACE[deduction.kind], { ...values, place: deduction.place + 1 })
    : t(OF_DIGITS[deduction.kind], values);
}
