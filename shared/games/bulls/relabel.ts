import { shuffled, type Random } from '../../random.ts';
import { digitsBelow } from './code.ts';
import type { Options } from './options.ts';

/**
 * A random renaming of digits and reordering of places. It changes no score, so a relabelled strategy is as
 * good as the original. Where a code may not start with 0, that digit and the first place stay as they are.
 */
export function randomRelabelling(options: Options, random: Random): (code: string) => string {
  const fixed = options.leadingZero ? 0 : 1;
  const mix = <T>(items: readonly T[]): T[] => [
    ...items.slice(0, fixed),
    ...shuffled(items.slice(fixed), random),
  ];
  const digits = mix(digitsBelow(options.symbols));
  const places = mix(Array.from({ length: options.length }, (_, place) => place));
  return (code) => places.map((place) => digits[Number(code[place])]).join('');
}
