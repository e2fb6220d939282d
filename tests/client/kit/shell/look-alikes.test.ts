import table from 'unhomoglyph/data.json' with { type: 'json' };
import { looksAlike } from '../../../../client/kit/shell/look-alikes.ts';
import { eventually } from '../../../support/waiting.ts';

test('names are alike if one could pass for the other, once the table has come', async () => {
  await eventually(() => looksAlike('Ada', '\u0410da'));
  const alike = [
    ['Ada', 'ada\u3164'],
    ['Bill', 'BiII'],
    ['Tom', 'T\u03bfrn'],
    ['Ivy', '\u0406vy'],
    ['ABC', '\u0410\u0412\u0421'],
    ['大力', '大\u30ab'],
    ['山口', '山\u56d7'],
    ...Object.entries(table).filter(
      ([letter]) => /\p{sc=Han}/u.test(letter) && letter.normalize('NFKD') === letter,
    ),
  ];
  const different = [
    ['Ian', 'Lan'],
    ['Zoë', 'Zoe'],
    ['小明', '小红'],
    ['Ada', 'Анна'],
  ];
  expect(alike.filter(([left, right]) => !looksAlike(left, right) || !looksAlike(right, left))).toEqual([]);
  expect(different.filter(([left, right]) => looksAlike(left, right))).toEqual([]);
});
