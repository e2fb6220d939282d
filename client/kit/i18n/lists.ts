import { currentLanguage } from './text.ts';

/** `H8, I9` in English, and `H8、I9` in Japanese. Not for people's names, which may hold commas. */
export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(currentLanguage(), { style: 'narrow' }).format(items);
