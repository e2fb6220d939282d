import catalogues from 'virtual:languages';
import { ENGLISH, type Language } from '../../../shared/i18n/languages.ts';
import { speak } from './text.ts';

export const LANGUAGES: readonly Language[] = [ENGLISH, ...catalogues];

let wanted = { tag: ENGLISH.tag, isWhole: false };
let spoken = wanted;

/** The page keeps its present words until the new ones have arrived. The latest wish wins. */
async function want(change: Partial<typeof wanted>): Promise<void> {
  const wish = (wanted = { ...wanted, ...change });
  const first = await catalogues.find(({ tag }) => tag === wish.tag)?.load();
  const rest = wish.isWhole ? await first?.rest() : undefined;
  const isLike = ({ tag, isWhole }: typeof wanted): boolean => tag === wish.tag && isWhole === wish.isWhole;
  if (!isLike(wanted) || isLike(spoken)) return;
  spoken = wish;
  speak(wish.tag, { ...first?.default, ...rest?.default });
}

export const loadLanguage = (tag: string): Promise<void> => want({ tag });

/** Code that is loaded on demand waits for its words, so that it never shows in English first. */
export async function withWords<T>(code: Promise<T>): Promise<T> {
  const words = want({ isWhole: true }).catch((error: unknown) => {
    // Offline, a language that was never downloaded must not hold up the one that is spoken.
    if (wanted.tag === spoken.tag) throw error;
  });
  const [loaded] = await Promise.all([code, words]);
  return loaded;
}
