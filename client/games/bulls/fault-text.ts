import type { CodeFault } from '../../../shared/games/bulls/code.ts';
import { msg, t, type Message } from '../../kit/i18n/text.ts';
import { hasPegs } from './pegs.ts';

const FAULTS: Record<CodeFault, Message<'last'>> = {
  not_digits: msg('Use digits only.'),
  length: msg('Some digits are missing.'),
  out_of_range: msg('Use only the keys 0 to {last}.'),
  repeats: msg('A digit may not repeat.'),
  leading_zero: msg('The first digit may not be 0.'),
  already_guessed: msg('You have already tried that.'),
};

const PEG_FAULTS: typeof FAULTS = {
  ...FAULTS,
  length: msg('Some pegs are missing.'),
  repeats: msg('A colour may not repeat.'),
  leading_zero: msg('The first peg may not be red.'),
};

export function faultText(fault: CodeFault, symbols: number): string {
  return t((hasPegs(symbols) ? PEG_FAULTS : FAULTS)[fault], { last: symbols - 1 });
}
