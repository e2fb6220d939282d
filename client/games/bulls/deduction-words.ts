import type { Deduction } from '../../../shared/games/bulls/deductions.ts';
import { template } from '../../kit/i18n/catalogue.ts';
import type { Translator } from '../../kit/i18n/use-text.ts';

type Numbers = readonly number[];

const english = (items: Numbers): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.slice(-1).join()}` : items.join();
const chinese = (items: Numbers): string => items.join('、');

/** "Clue 1 rules", but "Clues 1 and 3 rule". */
const cluesDo = (clues: Numbers, verb: string): string =>
  clues.length > 1 ? `Clues ${english(clues)} ${verb}` : `Clue ${english(clues)} ${verb}s`;
const are = (digits: Numbers): string => `${english(digits)} ${digits.length > 1 ? 'are' : 'is'}`;

const OF_DIGITS = {
  absent: template(
    (clues: Numbers, digits: Numbers) => `${cluesDo(clues, 'rule')} out ${english(digits)}.`,
    (clues, digits) => `由第 ${chinese(clues)} 条线索可以排除 ${chinese(digits)}。`,
    (clues, digits) => `由第 ${chinese(clues)} 條線索可以排除 ${chinese(digits)}。`,
  ),
  present: template(
    (clues: Numbers, digits: Numbers) => `${cluesDo(clues, 'show')} that ${are(digits)} in the secret.`,
    (clues, digits) => `由第 ${chinese(clues)} 条线索可知，谜底里一定有 ${chinese(digits)}。`,
    (clues, digits) => `由第 ${chinese(clues)} 條線索可知，謎底裡一定有 ${chinese(digits)}。`,
  ),
};

const OF_A_PLACE = {
  at: template(
    (clues: Numbers, digits: Numbers, place: number) =>
      `${cluesDo(clues, 'show')} that ${are(digits)} in place ${place}.`,
    (clues, digits, place) => `由第 ${chinese(clues)} 条线索可知，第 ${place} 位一定是 ${chinese(digits)}。`,
    (clues, digits, place) => `由第 ${chinese(clues)} 條線索可知，第 ${place} 位一定是 ${chinese(digits)}。`,
  ),
  not_at: template(
    (clues: Numbers, digits: Numbers, place: number) =>
      `${cluesDo(clues, 'show')} that ${are(digits)} not in place ${place}.`,
    (clues, digits, place) => `由第 ${chinese(clues)} 条线索可知，第 ${place} 位不是 ${chinese(digits)}。`,
    (clues, digits, place) => `由第 ${chinese(clues)} 條線索可知，第 ${place} 位不是 ${chinese(digits)}。`,
  ),
};

export function describeDeduction(t: Translator, deduction: Deduction): string {
  const clues = deduction.clues.map((index) => index + 1);
  return 'place' in deduction
    ? t(OF_A_PLACE[deduction.kind], clues, deduction.digits, deduction.place + 1)
    : t(OF_DIGITS[deduction.kind], clues, deduction.digits);
}
