export const LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

export function asLanguage(tag: string | null): Language | undefined {
  return LANGUAGES.find((language) => language === tag);
}

/** The first of the browser's languages that duelhall speaks. A named script outranks the region. */
export function preferredLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    if (/^en\b/i.test(tag)) return 'en';
    if (/^zh-hans\b/i.test(tag)) return 'zh-Hans';
    if (/^(zh-(hant|tw|hk|mo)|yue)\b/i.test(tag)) return 'zh-Hant';
    if (/^zh\b/i.test(tag)) return 'zh-Hans';
  }
  return 'en';
}
