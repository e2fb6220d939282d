import catalogues from 'virtual:languages';
import { ENGLISH, type Language } from '../../../shared/i18n/languages.ts';
import { speak } from './text.ts';

export const LANGUAGES: readonly Language[] = [ENGLISH, ...catalogues];

let wanted = ENGLISH.tag;

/** The page keeps its present language until the catalogue has arrived. The latest choice wins. */
export async function loadLanguage(tag: string): Promise<void> {
  wanted = tag;
  const catalogue = await catalogues.find((each) => each.tag === tag)?.load();
  if (wanted === tag) speak(tag, catalogue?.default ?? {});
}
