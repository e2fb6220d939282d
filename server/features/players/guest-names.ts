import { randomInt } from 'node:crypto';
import { pick } from '../../../shared/random.ts';
import { translatorFor } from '../../core/i18n/languages.ts';

/** A name in the first language of an Accept-Language header, or else in English. */
export function guestName(acceptLanguage = ''): string {
  const t = translatorFor(acceptLanguage);
  const one = (words: string): string => pick(words.split(' '), randomInt);
  return t('{adjective} {animal} {number}', {
    context: 'name of a guest',
    adjective: one(t('Brave Calm Clever Eager Gentle Jolly Keen Lucky Nimble Quiet Sunny Swift')),
    animal: one(t('Otter Panda Crane Fox Koala Tiger Whale Deer Finch Lynx Gecko Seal')),
    number: randomInt(10, 100),
  });
}
