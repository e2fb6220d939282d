import { countCodes } from './code-set.ts';
import type { Options } from './options.ts';

/** The hard bot's mean tries by length: exact where it has a tree, and else from `bench/bulls/par.ts`. */
const PAR: Record<'distinct' | 'repeats', Record<number, number>> = {
  distinct: { 2: 5.1, 3: 4.965, 4: 5.213, 5: 5.69, 6: 6.4 },
  repeats: { 2: 5.2, 3: 5.3, 4: 5.6, 5: 6.1, 6: 6.7 },
};
const CLASSIC_PAR = 4.863;

/** The mean tries of the best play known. For three and four different digits that is the proven optimum. */
export function parOf({ length, repeats, leadingZero }: Options): number {
  if (length === 3 && !repeats && !leadingZero) return CLASSIC_PAR;
  return PAR[repeats ? 'repeats' : 'distinct'][length] ?? 0;
}

/**
 * The mean tries that good play still needs when so many secrets are left. It is an estimate: exact for none, one
 * and two, par for all of them, and in between in step with the logarithm.
 */
export function triesNeeded(options: Options, secrets: number): number {
  if (secrets <= 2) return secrets === 2 ? 1.5 : secrets;
  return 1.5 + ((parOf(options) - 1.5) * Math.log(secrets / 2)) / Math.log(countCodes(options) / 2);
}
