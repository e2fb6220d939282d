import { preferredLanguage, type Language } from './languages.ts';

/** The name in this language, or in another script of it, or in English, or else the first. */
export function nameIn(names: Record<string, string>, language: string, known: readonly Language[]): string {
  const tags = Object.keys(names);
  const akinTo = (wanted: string): string[] => tags.filter((tag) => tag.slice(0, 2) === wanted.slice(0, 2));
  const [tag = ''] = [
    ...akinTo(language).filter((each) => preferredLanguage(known, [each]) === language),
    ...akinTo(language),
    ...akinTo('en'),
    ...tags,
  ];
  return names[tag] ?? '';
}
