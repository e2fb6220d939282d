export interface Language {
  /** Its catalogue's file name, such as `zh-Hant` */
  tag: string;
  /** In itself */
  name: string;
  /** Other tags that choose it, such as `zh-TW` */
  browserTags: readonly string[];
}

export const ENGLISH: Language = { tag: 'en', name: 'English', browserTags: [] };

/** The first of the wanted tags that is spoken, or else English. The longest match wins: `zh-TW` over `zh`. */
export function preferredLanguage(languages: readonly Language[], wanted: readonly string[]): string {
  const choices = languages
    .flatMap(({ tag, browserTags }) => [tag, ...browserTags].map((start) => ({ tag, start })))
    .sort((left, right) => right.start.length - left.start.length);
  for (const each of wanted) {
    const found = choices.find(({ start }) => new RegExp(`^${start}(?![a-z])`, 'i').test(each));
    if (found) return found.tag;
  }
  return ENGLISH.tag;
}
