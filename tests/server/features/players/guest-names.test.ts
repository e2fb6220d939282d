import { parseName } from '../../../../shared/protocol/names.ts';
import { LANGUAGE_TAGS, translatorFor } from '../../../../server/core/i18n/languages.ts';
import { guestName } from '../../../../server/features/players/guest-names.ts';

test.each(LANGUAGE_TAGS)('every name that can be made up in %s is a valid one', (tag) => {
  const t = translatorFor(tag);
  const [adjectives, animals] = [
    t('Brave Calm Clever Eager Gentle Jolly Keen Lucky Nimble Quiet Sunny Swift'),
    t('Otter Panda Crane Fox Koala Tiger Whale Deer Finch Lynx Gecko Seal'),
  ].map((words) => words.split(' '));
  const names = adjectives.flatMap((adjective) =>
    animals.map((animal) =>
      t('{adjective} {animal} {number}', { context: 'name of a guest', adjective, animal, number: 10 }),
    ),
  );
  expect(new Set(names).size).toBeGreaterThan(100);
  expect(names.filter((name) => !parseName(name).ok)).toEqual([]);
  expect(names).toContain(guestName(`${tag},en;q=0.9`).replace(/\d+/, '10'));
});
