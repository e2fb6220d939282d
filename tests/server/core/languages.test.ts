import { languageFor } from '../../../server/core/i18n/languages.ts';

test.each([
  [['tlh', 'zh-CN', 'en'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-HK'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['es-MX', 'en'], 'es'],
  [['es-419'], 'es'],
  [['ja-JP'], 'ja'],
  [['en-GB', 'zh'], 'en'],
  [['tlh'], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(languageFor(tags)).toBe(language);
});
