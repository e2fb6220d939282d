import { pick, type Random } from '../../random.ts';
import type { Options } from './options.ts';

const DIGITS: readonly string[] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

export const digitsBelow = (symbols: number): readonly string[] => DIGITS.slice(0, symbols);

export type CodeFault =
  'not_digits' | 'length' | 'out_of_range' | 'repeats' | 'leading_zero' | 'already_guessed';

const FULL_WIDTH_DIGIT = /[０-９]/g;
const FULL_WIDTH_ZERO = '０'.charCodeAt(0);
const INVISIBLE = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800]/gu;
/** A Japanese keyboard's dash key types the long-vowel mark, which Unicode counts as a letter. */
const DASH = /[\p{Dash}\u30fc\uff70]/gu;
/** Unicode has no property for commas. */
const COMMA =
  /[,\u055d\u060c\u066c\u07f8\u1363\u1802\u1808\u2e32\u2e34\u2e41\u2e49\u2e4c\u3001\ua4fe\ua60d\ua6f5\ufe10\ufe11\ufe50\ufe51\uff0c\uff64\u{1144d}\u{1145a}\u{16e97}\u{1da87}]/gu;

/** What a person meant by what they typed. Anything else that is not a digit stays, to be refused. */
export function cleanCode(typed: string): string {
  if (!/\D/.test(typed)) return typed;
  return typed
    .replace(FULL_WIDTH_DIGIT, (digit) => String(digit.charCodeAt(0) - FULL_WIDTH_ZERO))
    .replace(INVISIBLE, '')
    .replace(DASH, '')
    .replace(COMMA, '');
}

export function codeFault(code: string, options: Options, guessed: readonly string[] = []): CodeFault | null {
  if (/\D/.test(code)) return 'not_digits';
  if (code.length !== options.length) return 'length';
  if (Array.from(code).some((digit) => Number(digit) >= options.symbols)) return 'out_of_range';
  if (!options.repeats && new Set(code).size < code.length) return 'repeats';
  if (!options.leadingZero && code.startsWith('0')) return 'leading_zero';
  return guessed.includes(code) ? 'already_guessed' : null;
}

function digitsAllowedAfter(start: string, options: Options): readonly string[] {
  if (start.length >= options.length) return [];
  const digits = digitsBelow(options.symbols);
  if (start === '') return digits.slice(options.leadingZero ? 0 : 1);
  return options.repeats ? digits : digits.filter((digit) => !start.includes(digit));
}

/** Uniform, because the number of choices at each place does not depend on the digits before it. */
export function randomCode(options: Options, random: Random): string {
  let code = '';
  while (code.length < options.length) code += pick(digitsAllowedAfter(code, options), random);
  return code;
}
