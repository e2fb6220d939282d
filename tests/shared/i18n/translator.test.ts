import fc from 'fast-check';
import { parseCatalogue } from '../../../shared/i18n/catalogue.ts';
import { translator } from '../../../shared/i18n/translator.ts';

const TRIES = '{count, plural, one {# try} other {# tries}}';
const polish = parseCatalogue(
  'pl',
  `msgid "${TRIES}"
msgstr "{count, plural, one {# próba} few {# próby} other {# prób}}"

msgid "{name} wins"
msgstr "{name} wygrywa"

msgctxt "a replay"
msgid "Play"
msgstr "Odtwórz"

msgid "Home"
msgstr ""
`,
);
const t = translator(polish.tag, polish.messages);

test('a language is named in itself', () => {
  expect(polish.name).toBe('Polski');
});

test('plurals and their numbers follow the language', () => {
  const said = [1, 2, 5, 1.5].map((count) => t(TRIES, { count }));
  expect(said).toEqual(['1 próba', '2 próby', '5 prób', '1,5 prób']);
});

test('a context chooses the translation', () => {
  expect([t('Play', { context: 'a replay' }), t('Play')]).toEqual(['Odtwórz', 'Play']);
});

test('what is not translated is said in English, with English plurals', () => {
  expect(t('Home')).toBe('Home');
  expect(translator('zh-Hans', {})(TRIES, { count: 1 })).toBe('1 try');
});

test('a value is shown as it is', () => {
  const parts = fc.constantFrom('{name}', '#', "'", '\\', '\\x41', '\\u0041', '$&', '<b>', '名', '%');
  fc.assert(
    fc.property(fc.string({ unit: parts, minLength: 1 }), (name) => {
      expect(t('{name} wins', { name })).toBe(`${name} wygrywa`);
    }),
    { seed: 1 },
  );
});
